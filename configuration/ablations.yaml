# The run that `pipelines/ablate.py` varies, small enough to repeat on one processor core. On the whole mixture a model
# learns next to nothing from its first 10,000 problems, so this takes only those of one or two steps.
extends: athena-minilm-l12.yaml
encoder: sentence-transformers/all-MiniLM-L6-v2
train:
  - {source: mawps, max_steps: 2, copies: 2}
  - {source: gsm8k-steps, max_steps: 2, rows: 1500}
  - {source: corpus-train, max_steps: 2, rows: 8000}
  - {source: generator, max_steps: 2, rows: 6000}
head_learning_rate: 7.0e-4
arguments:
  learning_rate: 1.5e-4
  per_device_train_batch_size: 16
  lr_scheduler_type: linear
  lr_scheduler_kwargs: {}
  warmup_steps: 0.06
  max_steps: 700

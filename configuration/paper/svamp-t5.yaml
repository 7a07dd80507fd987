# The Transformer baseline, which only `pipelines/reproduce_paper.py` can train. `encoder` names the whole model.
encoder: google-t5/t5-small
train: paper/svamp/train
arguments:
  learning_rate: 5.0e-4
  per_device_train_batch_size: 16
  train_sampling_strategy: group_by_length
  warmup_steps: 0.06
  logging_steps: 50
  save_steps: 250
  save_total_limit: 1
  dataloader_pin_memory: false
  num_train_epochs: 4

# What `python pipelines/build_default.py --data FOLDER` trains and bundles. Its length is meant for a GPU.
encoder: sentence-transformers/all-MiniLM-L12-v2
encoder_config:
  attention_probs_dropout_prob: 0.1
  hidden_dropout_prob: 0.1
config:
  thought_size: 128
  feed_forward_size: 256
  dropout: 0.0
  operations: [add, mul, neg, inv, sqrt, ceil, floor, mod]
  embed_quantities: true
  embed_value_kinds: true
  embed_shapes: true
  attend_to_text: true
  rank_answers: true
  wrong_thoughts: 3
  max_thoughts: 4
  reasonable_threshold: 0.02
  final_threshold: 1.0
train:
  - {source: mawps, copies: 2}
  - {source: gsm8k-train, copies: 2}
  - {source: gsm8k-steps}
  - {source: corpus-train, copies: 2}
  - {source: generator, rows: 40000}
augment: true
unanswerable_share: 0.025
development: [asdiv-a, corpus-dev]
calibration: [corpus-calibration, gsm8k-dev]
test: [svamp, gsm8k-test]
head_learning_rate: 1.0e-3
arguments:
  learning_rate: 3.0e-4
  per_device_train_batch_size: 256
  per_device_eval_batch_size: 256
  train_sampling_strategy: random
  warmup_steps: 0.04
  adam_beta2: 0.98
  logging_steps: 100
  save_steps: 1000
  max_steps: 6000

# For runs that see each row many times: more wrong thoughts pass as negatives, and batches mix all lengths.
extends: base.yaml
config:
  reasonable_threshold: 0.01
arguments:
  train_sampling_strategy: random

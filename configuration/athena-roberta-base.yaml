# The bundled checkpoint's data and head on a larger encoder, and a longer run, for a machine with a GPU.
extends: athena-minilm-l12.yaml
encoder: FacebookAI/roberta-base
encoder_config:
  attention_probs_dropout_prob: 0.1
  hidden_dropout_prob: 0.1
config:
  thought_size: 256
  feed_forward_size: 512
head_learning_rate: 4.0e-4
arguments:
  learning_rate: 5.0e-5
  per_device_train_batch_size: 64
  train_sampling_strategy: random
  lr_scheduler_type: linear
  lr_scheduler_kwargs: {}
  warmup_steps: 0.04
  eval_steps: 0.25
  save_steps: 1000
  max_steps: 15000

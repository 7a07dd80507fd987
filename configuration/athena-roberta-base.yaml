# athena-minilm-l12.yaml's data and head on a larger encoder, for a machine with a GPU.
extends: athena-minilm-l12.yaml
encoder: FacebookAI/roberta-base
config:
  thought_size: 256
  feed_forward_size: 512
head_learning_rate: 4.0e-4
arguments:
  learning_rate: 5.0e-5
  per_device_train_batch_size: 64
  max_steps: 15000

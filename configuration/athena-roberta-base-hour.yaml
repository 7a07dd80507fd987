# As much of athena-roberta-base.yaml as one processor core without bf16 does in an hour.
extends: athena-roberta-base.yaml
encoder_config:
  attention_probs_dropout_prob: 0.0
  hidden_dropout_prob: 0.0
arguments:
  per_device_train_batch_size: 16
  train_sampling_strategy: group_by_length
  eval_strategy: "no"
  logging_steps: 20
  save_steps: 100
  max_steps: 700

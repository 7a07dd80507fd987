# What the paper's experiments share: our head, on only a benchmark's own training rows. The last step is reported.
# `pipelines/reproduce_paper.py` fills in `{fold}`. No recipe lists its test set, which would drop the training rows
# that repeat a test row, and so change the paper's split.
encoder: FacebookAI/roberta-base
encoder_config:
  attention_probs_dropout_prob: 0.0
config:
  operations: [add, mul, neg, inv, sqrt]
  embed_quantities: true
  embed_value_kinds: true
  embed_shapes: true
  attend_to_text: true
  rank_answers: true
  wrong_thoughts: 2
  max_thoughts: 4
  reasonable_threshold: 0.01  # so that more wrong thoughts pass, and serve as negatives
  final_threshold: 1.0
head_learning_rate: 6.0e-4
arguments:
  learning_rate: 5.0e-5
  adam_beta2: 0.98
  per_device_train_batch_size: 8
  train_sampling_strategy: random
  lr_scheduler_type: polynomial
  lr_scheduler_kwargs: {power: 0.5}
  eval_steps: 0.2

# The bundled checkpoint, which `python pipelines/build_default.py --data FOLDER` trains.
# Two cores without bf16 need a little over two hours.
encoder: sentence-transformers/all-MiniLM-L12-v2
# No row is seen often enough for dropout to pay for its time.
encoder_config:
  attention_probs_dropout_prob: 0.0
  hidden_dropout_prob: 0.0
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
  wrong_thoughts: 2
  max_thoughts: 4
  reasonable_threshold: 0.04
  final_threshold: 0.8
train:
  - {source: mawps, copies: 6}
  - {source: gsm8k-train, max_steps: 4, copies: 3}
  - {source: gsm8k-steps}
  - {source: corpus-train, copies: 2}
  - {source: generator, rows: 36000}
augment: true
unanswerable_share: 0.025
development: [asdiv-a, corpus-dev]
calibration: [corpus-calibration, gsm8k-dev]
test: [svamp, gsm8k-test]
head_learning_rate: 8.0e-4
arguments:
  learning_rate: 1.6e-4
  per_device_train_batch_size: 32
  lr_scheduler_type: warmup_stable_decay
  lr_scheduler_kwargs: {num_decay_steps: 2700, decay_type: linear}
  warmup_steps: 250
  adam_beta2: 0.98
  logging_steps: 100
  eval_steps: 2500
  max_steps: 4700

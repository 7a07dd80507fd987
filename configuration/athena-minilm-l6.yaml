# The bundled checkpoint, which took the 19,999 rows of corpus-train that its card lists. A new run sees more of them.
encoder: sentence-transformers/all-MiniLM-L6-v2
# No row is seen often enough for dropout to pay for its time.
encoder_config:
  attention_probs_dropout_prob: 0.0
  hidden_dropout_prob: 0.0
config:
  thought_size: 128
  feed_forward_size: 256
  dropout: 0.0
  operations: [add, mul, neg, inv, sqrt, ceil, floor, mod]
  embed_value_kinds: true
  embed_shapes: true
  attend_to_text: true
  rank_answers: true
  wrong_thoughts: 2
  max_thoughts: 4
  reasonable_threshold: 0.02
  final_threshold: 1.0
train:
  - {source: mawps, copies: 4}
  - {source: gsm8k-train, max_steps: 4}
  - {source: gsm8k-steps, max_steps: 2, rows: 2000}
  - {source: corpus-train, copies: 2}
  - {source: generator, rows: 22000}
augment: true
unanswerable_share: 0.01
development: [asdiv-a]
calibration: [corpus-dev, gsm8k-dev]
test: [svamp, gsm8k-test]
head_learning_rate: 1.0e-3
arguments:
  learning_rate: 1.5e-4
  warmup_steps: 0.04
  adam_beta2: 0.98
  logging_steps: 100
  # The shipped weights took their first 1,500 steps on the slower decay of a whole epoch (4,663 steps), so a rebuild
  # is close to them but not identical.
  max_steps: 3750

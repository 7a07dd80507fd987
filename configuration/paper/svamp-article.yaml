# SVAMP with the article's head, which is `AthenaConfig()`.
extends: svamp.yaml
config:
  embed_quantities: false
  embed_value_kinds: false
  embed_shapes: false
  attend_to_text: false
  rank_answers: false
  wrong_thoughts: 0
  max_thoughts: 8
  reasonable_threshold: 0.5
  final_threshold: 0.95

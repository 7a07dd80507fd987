# The bundled checkpoint's data and head on the paper's largest encoder, for a machine with a GPU.
extends: athena-roberta-base.yaml
encoder: FacebookAI/roberta-large
arguments:
  learning_rate: 1.5e-5

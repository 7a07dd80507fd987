extends: base.yaml
encoder: google-bert/bert-base-chinese
train: paper/umwp/train
development: paper/umwp/dev
arguments:
  num_train_epochs: 5

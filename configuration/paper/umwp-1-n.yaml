extends: base.yaml
encoder: google-bert/bert-base-chinese
train: paper/umwp-1-n/fold{fold}/train
development: paper/umwp-1-n/fold{fold}/dev
arguments:
  num_train_epochs: 3

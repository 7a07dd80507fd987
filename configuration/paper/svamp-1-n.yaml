extends: base.yaml
train: paper/svamp-1-n/fold{fold}/train
development: paper/svamp-1-n/fold{fold}/dev
arguments:
  num_train_epochs: 3

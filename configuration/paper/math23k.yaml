extends: base.yaml
encoder: google-bert/bert-base-chinese
train: paper/math23k/train
development: paper/math23k/dev
calibration: paper/math23k/dev
arguments:
  eval_steps: 0.34
  num_train_epochs: 1.2

extends: base.yaml
train: paper/svamp/train
held_out_share: 0.05  # the split's dev file is a copy of its test file
arguments:
  num_train_epochs: 4

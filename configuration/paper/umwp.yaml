extends: base.yaml
encoder: google-bert/bert-base-chinese
train: paper/umwp/train
development: paper/umwp/dev

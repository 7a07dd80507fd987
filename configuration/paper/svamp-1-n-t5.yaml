extends: svamp-t5.yaml
train: paper/svamp-1-n/fold{fold}/train

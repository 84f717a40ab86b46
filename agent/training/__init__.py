"""Training: the data sets, the adapters and the emotion reader."""

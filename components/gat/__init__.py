"""The memory-augmented Generative Adversarial Transformer. Only `model` and `spec` work without torch."""

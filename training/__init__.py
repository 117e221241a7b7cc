"""Makes the base weights from public corpora and simulated dialogues."""

"""Public corpora as training examples for the detector. A turn that cannot be labelled surely is left out."""

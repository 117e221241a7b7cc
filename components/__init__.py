"""The pipeline's stages: their protocols, their messages and the built-in implementations."""

"""Fine-tunes the stages on a team's own dialogues. Nothing here imports torch until a network is trained."""

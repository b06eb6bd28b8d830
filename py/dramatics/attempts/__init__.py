"""An attempt, written once: its kinds, and the two evaluators that weigh it and throw it."""

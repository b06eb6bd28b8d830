"""An attempt played a round at a time."""

"""An asked roll as HTML and as chat messages."""

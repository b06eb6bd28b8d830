"""Settings, chronicles and the bin."""

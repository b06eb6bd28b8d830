"""The `dramatics` command."""

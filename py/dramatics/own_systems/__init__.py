"""Making a table's own system."""

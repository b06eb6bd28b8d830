"""Exports, restoring them, and the stored formats of earlier releases."""

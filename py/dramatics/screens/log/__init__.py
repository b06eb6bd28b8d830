"""The log: everything that has happened in a chronicle."""

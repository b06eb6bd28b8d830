"""The journal: entries that only accumulate, and what is folded from them. See docs/storage.md."""

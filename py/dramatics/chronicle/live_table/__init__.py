"""A live table: a chronicle shared between phones. See docs/protocols.md."""

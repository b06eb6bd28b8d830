"""Asking for a roll: ask, reply, settle and check, with no server. See docs/protocols.md."""

"""A character's powers, on her sheet and at home. See docs/powers.md."""

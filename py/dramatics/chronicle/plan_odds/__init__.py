"""A plan's odds with tonight's sheets, and what would improve them."""

"""A plan's page: editing its steps, and playing them."""

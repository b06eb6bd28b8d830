"""Each step of an asked roll, and what its buttons do."""

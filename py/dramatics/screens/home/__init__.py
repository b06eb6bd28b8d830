"""Tonight's table, the search box, and the plain pages."""

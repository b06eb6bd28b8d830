"""What a live table shows, on its own pages and on every other."""

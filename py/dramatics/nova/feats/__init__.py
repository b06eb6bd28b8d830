"""One calculator to a file. The file's name is its id."""

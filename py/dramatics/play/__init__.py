"""An evening's things: characters, scenes, the log, a table's systems, and storing them."""

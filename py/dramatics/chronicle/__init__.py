"""The journal, rolling, fights, backups and the live table's rules. No HTML."""

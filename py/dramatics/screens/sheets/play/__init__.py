"""The parts of the sheet for play."""

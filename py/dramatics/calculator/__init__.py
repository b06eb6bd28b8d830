"""What a game declares: its calculators and their answers, its characters and their tracks."""

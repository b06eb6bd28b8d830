"""What a game declares: its calculators and their answers, its characters and their tracks."""

from dramatics.earlier import old_names

old_names(__name__)

"""Exact odds and dice for the dramatic systems of Vampire and Nova."""

from dramatics.earlier import old_modules

old_modules()

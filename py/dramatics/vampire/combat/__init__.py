"""A Vampire fight at the table."""

from dramatics.vampire.combat.rules import VampireCombat

RULES = VampireCombat

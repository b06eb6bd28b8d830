"""Vampire's names for how well a thing was done."""

from dramatics.calculator.answer import by_degree

degree = by_degree(
    *(f"A {each} success." for each in ("marginal", "moderate", "complete")),
    "An exceptional success.",
    "A phenomenal success.",
)

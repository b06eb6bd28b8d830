"""The calculator of a plan, which is made of other calculators."""

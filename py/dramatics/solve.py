"""From a link to everything known about it."""

from dramatics import catalog
from dramatics.calculator.playing import Result
from dramatics.calculator.solution import Help, Solution
from dramatics.inputs.link import Link

__all__ = ["Help", "Result", "Solution", "solve"]


def solve(link: str, units: str = "printed") -> Solution:
    """Answer a link, or raise the Refusal that says why not."""
    parsed = Link.read(link)
    solution = Solution(catalog.find(parsed), parsed.pairs, units)
    if solution.problems:
        raise solution.problems[0]
    return solution

"""Odds found the slow way: by throwing every sequence of faces."""

from collections import Counter


class _OutOfFaces(Exception):
    pass


def every_throw(throw, alike, cutoff=1e-11):
    """The chance of each result. `alike` lists groups of faces that the rule cannot tell apart."""
    results, stack = Counter(), [((), 1.0)]
    while stack:
        faces, chance = stack.pop()
        left = list(faces[::-1])

        def d10(left=left):
            if not left:
                raise _OutOfFaces
            return left.pop()

        try:
            results[throw(d10)] += chance
        except _OutOfFaces:
            if chance > cutoff:
                stack += [
                    ((*faces, group[0]), chance * len(group) / 10) for group in alike if group
                ]
    return results


def disagreement(roll, alike):
    """The largest gap between a roll's odds and what its own scoring gives."""
    thrown = every_throw(lambda d10: roll.throw(d10)[1:], alike)
    odds = roll.odds()
    computed = {(successes, False): chance for successes, chance in odds.successes}
    computed[0, True] = odds.botch
    return max(abs(thrown[key] - computed.get(key, 0)) for key in {*thrown, *computed})

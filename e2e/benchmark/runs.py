"""Measuring two things by turns, so that a slow minute is slow for both."""

from statistics import quantiles


def alternate(runs, measure, subjects):
    """Call `measure(subject, run)` for each run, and return each subject's list of results."""
    results = [[] for _ in subjects]
    turns = list(zip(subjects, results, strict=True))
    for run in range(runs):
        for subject, its_results in turns:
            its_results.append(measure(subject, run))
        turns.reverse()  # so that neither always goes first
    return results


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]

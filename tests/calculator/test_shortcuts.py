"""Each quicker way to an attempt's odds, held to the general evaluator."""

from collections import Counter
from random import Random

from pytest import approx, mark

from dramatics.attempts.attempt import Attempt, share, weigh
from dramatics.attempts.chase import Chase
from dramatics.attempts.harm import harm_of
from dramatics.attempts.resisted import Resisted
from dramatics.attempts.rounds import Staged, Standing
from dramatics.attempts.scales import Scales
from dramatics.attempts.table import Table
from dramatics.calculator.playing import MemberTable
from dramatics.nova.feats.swimming import Swim
from dramatics.solve import solve
from dramatics.vampire.feats.interrogation import Questioning
from tests.modest import LINKS


def close(value):
    return approx(value, abs=1e-10)


def links_of(*kinds):
    links = [link for link in LINKS if isinstance(solve(link).attempt, kinds)]
    assert links
    return mark.parametrize("link", links, ids=lambda link: link[:70])


def weighed(attempt):
    return weigh(attempt, [(attempt.start, 1.0)])


def tally(ways, key):
    totals = Counter()
    for each, chance in ways:
        totals[key(each)] += chance
    return {name: chance for name, chance in totals.items() if chance > 1e-8}


@mark.slow
@links_of(Attempt)
def test_the_chance_and_the_endings(link):
    solution = solve(link)
    attempt, values = solution.attempt, solution.values()
    endings = weighed(attempt)
    success = share(endings, outcome="success")
    assert sum(chance for _, chance in endings) == close(1)
    assert attempt.chance_among([(attempt.start, 1.0)]) == close(success)
    if isinstance(attempt, Swim):
        assert values["chance_all"] == close(success)
        assert values["sinks"] == close(share(endings, outcome="botch"))
    elif isinstance(attempt, Questioning):
        talks = sum(p for each, p in attempt.ahead(attempt.start, ()) if each.end == "success")
        assert attempt.chance == close(talks)
    else:
        assert attempt.chance == close(success)
    if isinstance(attempt, Chase):
        standings = {attempt.start: 1.0}
        for _ in range(attempt.rounds):
            standings = attempt.a_round_on(standings)
        for key, end in (("caught", "caught"), ("escaped", "escaped"), ("ongoing", None)):
            assert values[key] == close(sum(p for each, p in standings.items() if each.end == end))
    elif type(attempt).endings is not Attempt.endings:
        kinds = [
            tally(each, lambda end: (end.outcome, end.event)) for each in (attempt.endings, endings)
        ]
        assert kinds[0] == close(kinds[1])


@links_of(Staged)
def test_the_chance_from_the_middle(link):
    attempt, random = solve(link).attempt, Random(link)
    standing = attempt.advance(attempt.start, Table(d10=lambda: random.randint(2, 8)))
    for each in (attempt, attempt.resumed(standing)):
        success = share(weigh(each, [(standing, 1.0)]), outcome="success")
        assert each.chance_from(standing) == close(success)


@links_of(Resisted)
def test_the_chance_against_each_score(link):
    attempt = solve(link).attempt
    if attempt.opponents == 1:
        for score in range(4):
            assert attempt.chance_against(score) == close(Attempt.chance_against(attempt, score))
    averaged = sum(p * attempt.chance_against(score) for score, p in attempt.opposition)
    assert averaged == close(share(weighed(attempt), outcome="success"))


@mark.parametrize("link", [link for link in LINKS if solve(link).answer.peril])
def test_harm(link):
    answer = solve(link).answer
    spared, slowly = answer.peril.spared, []
    for ending, chance in weighed(answer.attempt):
        if chance > 1e-13:
            ways = Scales().weigh(ending.sequel.play) if ending.sequel else [(spared, 1.0)]
            slowly += [(aftermath, chance * odds) for aftermath, odds in ways]
    quickly = harm_of(answer.attempt.endings, spared)
    harms = [tally(harm, lambda each: (each.levels, each.fates)) for harm in (quickly, slowly)]
    assert harms[0] == close(harms[1])


@mark.parametrize(
    "link",
    [
        "vampire/roll?party=3&pool=2&p2_pool=4&p3_health=hurt&needed=2",
        "vampire/sneaking?party=3&watchers=2&stealth=0&p2_dexterity=1&p3_obfuscate=1",
        "vampire/credibility?party=2&marks=2&together=1&p2_spend_willpower=1",
        "vampire/fast-talk?party=2&p2_health=incapacitated",
        "vampire/tracking?party=2&covered=1&p2_survival=4",
        "vampire/attack?party=2&defense=dodge&p2_brawl=4",
        "vampire/interrogation?party=2&p2_empathy=4",
        "vampire/throwing?party=2&distance=12&p2_strength=4",
        "nova/sneaking?party=2&p2_mega_dexterity=1&again=none",
        "nova/resisted?party=2&pool=2&opp_pool=2&p2_pool=0",
    ],
)
def test_a_party_against_one_shared_roll(link):
    solution = solve(link)

    def everyone(table):
        shared, made = [], []
        for who, _, answer in solution.members:
            if attempt := answer.attempt:
                after = attempt.move(attempt.start, MemberTable(table, who, shared))
                made.append(
                    (after.end if isinstance(after, Standing) else after.outcome) == "success"
                )
            else:
                made.append(answer.chance == 1)
        return made

    ways, values = list(Scales().weigh(everyone)), solution.values()
    assert values["all"] == close(sum(p for made, p in ways if all(made)))
    assert values["any"] == close(sum(p for made, p in ways if any(made)))
    assert values["mean_passing"] == close(sum(p * sum(made) for made, p in ways))
    assert values["chance_2"] == close(sum(p for made, p in ways if made[1]))

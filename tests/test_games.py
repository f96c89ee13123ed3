"""The built-in methods keep their games' rules. With SANDTABLE_SEEDS=500 and `-s`, it prints the manual's figures."""
import collections
import itertools
import json
import os
import re
import statistics

import pytest

import games

SEEDS = int(os.environ.get("SANDTABLE_SEEDS", 0))


def ways_of(dice):
    count, sides, plus = re.match(r"(\d*)D(\d+)([+-]\d+)?", dice).groups()
    return collections.Counter(sum(faces) + int(plus or 0)
                               for faces in itertools.product(range(1, int(sides) + 1), repeat=int(count or 1)))


def chi_squared(ways, totals):
    """Of these totals against the odds, with its degrees of freedom."""
    assert set(totals) <= set(ways)
    expected = {total: len(totals) * way / sum(ways.values()) for total, way in ways.items()}
    return sum((totals.count(total) - due) ** 2 / due for total, due in expected.items()), len(ways) - 1


# The one-in-a-thousand points of χ², by degrees of freedom.
UNLIKELY = {2: 13.8, 5: 20.5, 9: 27.9, 10: 29.6}


def judge_dice(tables):
    throws = collections.defaultdict(list)
    for table in tables:
        for throw in table.saved["procedure"]["throws"]:
            throws[throw.get("table"), throw["dice"]].append(int(throw["throw"]))
    for (name, dice), totals in throws.items():
        value, freedom = chi_squared(games.ways_of_scenery() if name == "scenery" else ways_of(dice), totals)
        print(f"  {dice} for {name}: {len(totals)} throws, χ² {value:.1f} on {freedom} degrees")
        assert value < UNLIKELY[freedom]


def judge_figures(name, figures):
    def all_of(key):
        return [figure[key] for figure in figures]

    if name == "tournament":
        print(f"  hidden: median {statistics.median(all_of('hidden')):.1%}, least {min(all_of('hidden')):.1%}; of open "
              f"ground {statistics.median(all_of('hidden in the open')):.1%}; a lane on {sum(all_of('lane'))} tables")
        assert statistics.median(all_of("hidden")) >= 2 / 3 and not any(all_of("lane"))
    elif name == "kings-of-war":
        nearest = sum(all_of("nearest"), [])
        close = statistics.mean(distance < 6.8 for distance in nearest)
        print(f"  nearest centre: median {statistics.median(nearest):.1f} in, under 6.8 in {close:.1%}")
        assert abs(statistics.median(nearest) - 11.5) < 0.5 and abs(close - 0.1) < 0.03
    elif name == "old-world":
        stayed = sum(all_of("stayed")) / sum(all_of("sliders"))
        print(f"  {stayed:.1%} of {sum(all_of('sliders'))} pieces stayed")
        assert abs(stayed - 1 / 3) < 0.07
    elif name == "one-page-rules":
        print(f"  cover: median {statistics.median(all_of('cover')):.1%}, "
              f"from {min(all_of('cover')):.1%} to {max(all_of('cover')):.1%}")


@pytest.mark.parametrize("home, seed", [
    ("arable", 22), ("hilly", 2), ("littoral", 6), ("arable", 21), ("dry", 312),
    ("littoral", 4), ("littoral", 62), ("littoral", 139)])
def test_a_crowded_dba_table_drops_only_what_has_no_room(sandtable, home, seed):
    saved = sandtable.json("roll", "--method", f"{{name: dba, home: {home}}}", "--seed", seed)
    games.check_dba(games.Table(saved), home)


@pytest.mark.parametrize("name", games.GAMES)
def test_a_method_keeps_its_games_rules(sandtable, name):
    check, key, choices = games.GAMES[name]
    tables, figures = [], []
    for seed in range(1, 1 + (SEEDS or max(3, len(choices)))):
        choice = choices[seed % len(choices)]
        done = sandtable("roll", "--method", f"{{name: {name}, {key}: {choice}}}" if key else name, "--seed", seed,
                         "--json")
        tables.append(games.Table(json.loads(done.stdout)))
        try:
            figures.append(check(tables[-1], choice))
            assert all("is not placed" in line for line in re.findall("^warning: .*", done.stderr, re.M)), done.stderr
        except AssertionError as failure:
            raise AssertionError(f"seed {seed}, {choice}") from failure
    if SEEDS >= 500:
        dropped = sum(len(table.dropped) for table in tables)
        print(f"\n{name}: {dropped} of {sum(sum(table.kinds.values()) for table in tables)} pieces dropped, "
              f"on {sum(bool(table.dropped) for table in tables)} of {SEEDS} tables")
        judge_dice(tables)
        judge_figures(name, figures)

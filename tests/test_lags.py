"""Rules across time, against brute force and on planted lags."""

import datetime
import math
import random
from collections import Counter
from itertools import product

import pandas as pd
import pytest
from helpers import load_rows
from scipy import stats

from sqlmine import SqlmineError, TooLargeError
from sqlmine.miners.lags import mining as lags

COLUMNS = ["who", "at", "what"]
LOG = {"entity": "who", "time": "at", "item": "what"}


def random_log(seed, entities, periods=9):
    rng = random.Random(seed)
    return [
        (rng.randrange(entities), rng.randrange(periods), rng.choice("aabcd"))
        for _ in range(entities * 12)
    ]


def chances_of(events, item):
    """The item's chance in each (entity, active period), and the number of items there."""
    sizes = Counter((who, t) for who, t, _ in events)
    times = Counter(who for who, _, what in events if what == item)
    active, slots = Counter(who for who, _ in sizes), Counter(who for who, *_ in events)
    chances = {}
    for who, t in sizes:
        share = times[who] / active[who]
        chances[who, t] = share * (share + (1 - share) * sizes[who, t] * active[who] / slots[who])
    if len(active) >= 20:
        seen = Counter(t for _, t, what in events if what == item)
        for axis, totals in ((1, seen), (0, times)):
            sums = Counter()
            for key, chance in chances.items():
                sums[key[axis]] += chance
            chances = {k: c and c * totals[k[axis]] / sums[k[axis]] for k, c in chances.items()}
    return chances, sizes


@pytest.mark.parametrize(("seed", "entities"), [(0, 1), (1, 4), (2, 30)])
def test_each_lag_against_brute_force(db, connection, seed, entities):
    events = set(random_log(seed, entities))
    result = db.lags(load_rows(connection, [*events] * 2, COLUMNS), max_lag=3, min_count=1, **LOG)
    last, expected = max(t for _, t, _ in events), {}
    for a, b, lag in product("abcd", "abcd", (1, 2, 3)):
        followable = [(who, t) for who, t, what in events if what == a and t + lag <= last]
        times = Counter(who for who, _, what in events if what == b)
        chances, sizes = chances_of(events, b)
        chance = 0
        for who, t in followable:
            taken = chances[who, t] / (1 if a == b else sizes[who, t])
            rise = (times[who] - (a == b)) / max(1e-9, times[who] - taken)
            chance += rise * chances.get((who, t + lag), 0)
        expected[a, b, lag] = (
            sum((who, t + lag, b) in events for who, t in followable),
            len(followable),
            min(chance, len(followable)),
        )
    rows = connection.execute(
        "SELECT antecedent, consequent, lag, support_count, antecedent_count, expected_count, lift, adjusted_p FROM sales_lagged_lags"
    ).fetchall()
    assert {row[:3] for row in rows} >= {key for key, (hits, *_) in expected.items() if hits}
    for *key, hits, followable, chance, lift, p in rows:
        assert (hits, followable, chance) == pytest.approx(expected[tuple(key)])
        assert lift == (pytest.approx(hits / chance) if chance else None)
        family = 3 * len({what for *_, what in events}) ** 2
        assert p == pytest.approx(
            min(1, family * stats.poisson.sf(hits - 1, chance)) if hits > chance > 0 else 1
        )
    for rule in result.rules():
        assert rule.antecedent != rule.consequent
        lifts = [row[6] for row in rows if row[:2] == rule.antecedent + rule.consequent and row[3]]
        assert rule.lift == pytest.approx(max(lifts))


@pytest.mark.parametrize(
    ("min_gap", "max_gap"), [(None, 2), (2, 4), (3, None), (0, 0), (0, 3), (4, 4), (1, 20)]
)
def test_windows_against_brute_force(db, connection, min_gap, max_gap):
    events = set(random_log(3, 25))
    result = db.lags(
        load_rows(connection, [*events], COLUMNS),
        min_gap=min_gap,
        max_gap=max_gap,
        min_count=1,
        **LOG,
    )
    gaps = range(1 if min_gap is None else min_gap, 9 if max_gap is None else max_gap + 1)
    assert len(result.rules()) == 12
    for rule in result.rules():
        hits = known = chance = 0
        chances, sizes = chances_of(events, *rule.consequent)
        for who in range(25):
            a, b = (
                {t for w, t, what in events if (w, (what,)) == (who, side)}
                for side in (rule.antecedent, rule.consequent)
            )
            watched = {t + gap for t in a for gap in gaps if t + gap < 9}
            hits += bool(watched & b)
            known += bool(watched & b or (watched and (max_gap is None or min(a) + max_gap < 9)))
            span = sum(w == who for w, _ in sizes)
            slots = sum(size for (w, _), size in sizes.items() if w == who)
            mass = sum(chances.get((who, t), 0) for t in watched) * slots / max(1, slots - 1)
            periods = mass / max(1, len(b)) * span
            chance += 1 - math.prod(max(0, 1 - periods / (span - k)) for k in range(len(b))) * (
                len(b) + periods <= span
            )
        assert (rule.support_count, rule.antecedent_count, rule.expected_count) == pytest.approx(
            (hits, known, min(chance, known))
        )


@pytest.mark.parametrize("options", [{"max_lag": 3}, {"max_gap": 2}, {"repurchase": True}])
def test_counting_in_parts_changes_nothing(db, connection, monkeypatch, options):
    load_rows(connection, random_log(4, 30), COLUMNS)
    whole = list(db.lags("sales", min_count=1, **LOG, **options).rules())
    monkeypatch.setattr(lags, "BATCH_CELLS", 1)
    in_parts = list(db.lags("sales", min_count=1, **LOG, **options).rules())
    assert [rule.rule_id for rule in in_parts] == [rule.rule_id for rule in whole] != []
    assert [rule.lift for rule in in_parts] == pytest.approx([rule.lift for rule in whole])


@pytest.mark.parametrize("options", [{}, {"max_gap": 2}])
def test_too_many_pairs_are_refused(db, options):
    events = "SELECT 1 AS who, t AS at, what FROM range(6) AS t(t), range(8000) AS w(what)"
    with pytest.raises(TooLargeError, match=r"counts of a pair and a lag.*min_count"):
        db.lags(query=events, **LOG, **options)


def test_a_long_window_over_one_long_series(db):
    events = "SELECT 1 AS who, range AS at, range % 2 AS what FROM range(200000)"
    rules = db.lags(query=events, max_gap=100_000, min_count=1, **LOG).rules()
    assert rules.values(["support_count", "antecedent_count"]) == [(1, 1), (1, 1)]


def test_an_entity_counts_once(db, connection):
    load_rows(connection, [(1, 1, "a"), (1, 5, "a"), (1, 6, "b")], COLUMNS)
    [rule] = db.lags("sales", max_gap=1, min_count=1, **LOG).rules()
    assert (rule.antecedent, rule.consequent, rule.support_count, rule.antecedent_count) == (
        ("a",),
        ("b",),
        1,
        1,
    )


def test_a_planted_lag_is_found_and_taste_is_not(db, connection):
    rng, rows = random.Random(1), []
    for who in range(600):
        month = rng.randrange(24)
        rows += [(who, month, "player")] + [(who, month + rng.choice([3, 4]), "camera")] * (
            rng.random() < 0.6
        )
        rows += [
            (who, rng.randrange(24), item)
            for item in (["cat food", "litter"] if who % 5 == 0 else ["tea"]) * 6
        ]
    dated = [
        (who, datetime.date(2020 + m // 12, m % 12 + 1, rng.randint(1, 28)), item)
        for who, m, item in rows
        if m < 24
    ]
    result = db.lags(load_rows(connection, dated, COLUMNS), **LOG)
    [found] = result.findings()
    assert (found.antecedent, found.consequent, found.lag in (3, 4)) == (
        ("player",),
        ("camera",),
        True,
    )
    assert list(db.refresh("sales_lagged").findings())[0].lag == found.lag  # noqa: RUF015
    assert all(
        rule.antecedent == rule.consequent
        for rule in db.lags("sales", repurchase=True, **LOG).rules()
    )


def unrelated_log(rng, periods_of):
    return [
        (who, t, item)
        for who in range(150)
        for t in periods_of(rng)
        for item in range(8)
        if rng.random() < 0.15
    ]


@pytest.mark.parametrize("options", [{"max_lag": 7}, {"max_gap": 7}, {"step": "visit"}])
@pytest.mark.parametrize(
    "periods_of",
    [
        lambda rng: range(start := rng.randrange(24), start + 12),
        lambda rng: range(rng.randrange(7), 100, 7),
    ],
    ids=["a stay", "a weekday"],
)
def test_presence_and_seasons_are_not_sequence(db, connection, periods_of, options):
    for seed in range(3):
        rng = random.Random(seed)
        rows = unrelated_log(rng, periods_of)
        feasts = {100: range(10, 17), 101: range(17, 24)}
        rows += [
            (who, t, feast)
            for who, t in sorted({row[:2] for row in rows})
            for feast, season in feasts.items()
            if t in season and rng.random() < 0.4
        ]
        assert len(db.lags(load_rows(connection, rows, COLUMNS), **LOG, **options).findings()) == 0


def test_the_next_visit(db, connection):
    rng, rows, followable, hits = random.Random(3), [], 0, 0
    for who in range(200):
        days = sorted(rng.sample(range(300), rng.randint(1, 9)))
        has_paint = [rng.random() < 0.2 for _ in days]
        has_brush = [rng.random() < (0.8 if after else 0.05) for after in [False, *has_paint[:-1]]]
        followable += sum(has_paint[:-1])
        hits += sum(map(min, has_paint[:-1], has_brush[1:], strict=True))
        for day, paint, brush in zip(days, has_paint, has_brush, strict=True):
            date = datetime.date(2024, 1, 1) + datetime.timedelta(day)
            rows += [(who, date, what) for what in ["milk"] + ["paint"] * paint + ["brush"] * brush]
    [rule] = db.lags(load_rows(connection, rows, COLUMNS), step="visit", **LOG).findings()
    assert (rule.antecedent, rule.consequent, rule.lag) == (("paint",), ("brush",), 1)
    assert (rule.support_count, rule.antecedent_count) == (hits, followable)
    assert (rule.consequent_count, rule.leverage, rule.phi) == (None, None, None)
    assert list(db.refresh("sales_lagged").findings()) == [rule]


def test_one_series_of_readings(db):
    rng = random.Random(2)
    heat = [rng.random() for _ in range(2000)]
    readings = pd.DataFrame(
        {
            "at": pd.date_range("2024-03-01", periods=1997, freq="h", tz="Europe/Paris"),
            "heat": heat[3:],
            "pressure": heat[:-3],
        }
    )
    findings = list(db.lags(readings, time="at", step="1 hour", bins=2, max_lag=5).findings())
    assert {(rule.antecedent[0][:4], rule.consequent[0][:8], rule.lag) for rule in findings} == {
        ("heat", "pressure", 3)
    }


@pytest.mark.parametrize(
    "times",
    [
        ("2024-01-31", "2024-03-01"),
        ("31/01/2024", "01/03/2024"),
        ("1/31/2024 11:30 PM", "3/1/2024 8:00 AM"),
        ("31.01.24 23:59", "01.03.24 00:00"),
        ("Jan 31, 2024", "Mar 1, 2024"),
        ("2024-02-01T00:30:00+01:00", "2024-03-01T00:00:00Z"),
    ],
)
def test_text_times_and_calendar_months(db, connection, times):
    connection.execute("SET TimeZone = 'America/Los_Angeles'")
    load_rows(connection, [(1, times[0], "a"), (1, times[1], "b")], COLUMNS)
    assert [rule.lag for rule in db.lags("sales", min_count=1, **LOG).rules()] == [2]


def test_ambiguous_and_unreadable_times(db, connection):
    load_rows(connection, [(1, "01/02/2024", "a"), (1, "03/04/2024", "b")], COLUMNS)
    for options, message in [
        ({}, "swapped. Add time_format='%d/%m/%Y' or"),
        ({"time_format": "%Y"}, "Cannot read times"),
        ({"step": "1 fortnight"}, "units"),
    ]:
        with pytest.raises(SqlmineError, match=message):
            db.lags("sales", **LOG, **options)
    assert len(db.lags("sales", time_format="%d/%m/%Y", min_count=1, **LOG).rules()) == 1

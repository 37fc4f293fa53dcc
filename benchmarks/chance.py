"""Whether findings are true: none in shuffled data, and those of half the baskets hold on the rest."""

import random
from collections import defaultdict

import duckdb
import pandas as pd

import sqlmine
from benchmarks.datasets import JOURNEY, PUBLIC, Workload, journey
from benchmarks.harness import Bench, heading, row

SETS = {name: PUBLIC[name] for name in ("groceries", "online retail", "journey types")} | {
    "journey categories": journey("basket_id", "product_category")
}
SWAPS = 5  # for each line
# Each basket goes to another household that shopped in its week, and each household to any store.
REDEALT = """
    CREATE OR REPLACE TABLE redealt AS
    WITH baskets AS (SELECT DISTINCT basket_id, household_id, week FROM journey)
    SELECT * EXCLUDE (other), other, hash(household_id, {seed}) % 20 AS store
    FROM journey
    JOIN (
        SELECT basket_id, other
        FROM (SELECT basket_id, week, row_number() OVER (PARTITION BY week ORDER BY hash(basket_id, {seed})) AS place FROM baskets)
        JOIN (SELECT household_id AS other, week, row_number() OVER (PARTITION BY week ORDER BY basket_id) AS place FROM baskets)
        USING (week, place)
    ) USING (basket_id)"""


def shuffle(lines: list[list], rng: random.Random) -> None:
    """Lines swap their items, so that each basket keeps its size and each item its count."""
    held = defaultdict(set)
    for basket, item in lines:
        held[basket].add(item)
    for _ in range(SWAPS):
        for this, that in zip(lines, rng.choices(lines, k=len(lines)), strict=True):
            these, those = held[this[0]], held[that[0]]
            if that[1] not in these and this[1] not in those:
                these ^= {this[1], that[1]}
                those ^= {this[1], that[1]}
                this[1], that[1] = that[1], this[1]


def run(bench: Bench) -> None:
    if bench.data is None:
        raise SystemExit("This suite needs --data.")
    heading(
        "Data", "Findings", "Shuffles", "With a finding", "With a negative one", "Top 20 that hold"
    )
    for workload in bench.chosen(Workload(name, lines, "", "") for name, lines in SETS.items()):
        with bench.opened(workload) as (db, connection):
            found, held = len(db.mine("lines").findings()), _held(db)
            select = "SELECT DISTINCT basket, item FROM lines ORDER BY ALL"
            lines, rng = list(map(list, connection.sql(select).fetchall())), random.Random(0)
            false = [0, 0]
            for _ in range(bench.repeat):
                shuffle(lines, rng)
                frame = pd.DataFrame(lines, columns=["basket", "item"])
                for place, verb in enumerate((db.mine, db.negatives)):
                    false[place] += len(verb(frame).findings()) > 0
            row(workload.name, found, bench.repeat, *false, held)


def _held(db: sqlmine.Database) -> str:
    """A finding holds if the other half has it above its expected count by 1.64 standard errors."""
    first = db.mine("lines", where="hash(basket) % 2 = 0", name="first")
    second = db.mine(
        "lines",
        where="hash(basket) % 2 = 1",
        min_support=first.settings["min_support"] / 2,
        min_confidence=0,
        max_length=3,
        name="second",
    )
    rules = second.rules(filter="excess > 1.64 * sqrt(expected_count)")
    confirmed = {(rule.antecedent, rule.consequent) for rule in rules}
    findings = [(rule.antecedent, rule.consequent) for rule in first.findings(limit=20)]
    return f"{sum(each in confirmed for each in findings)} of {len(findings)}"


def households(bench: Bench) -> None:
    """The journey's categories, with households that are dealt at random."""
    heading("Verb", "Shuffles", "With a finding")
    with duckdb.connect() as connection, sqlmine.connect(connection) as db:
        connection.execute(f"CREATE TABLE journey AS FROM {JOURNEY.format(data=bench.data)}")
        item = {"item": "product_category"}
        weekly = {"entity": "other", "time": "week", **item}
        stores = {"transaction": "basket_id", "by": "store", "customer": "household_id", **item}
        jobs = {
            "`compare`": lambda: db.mine("redealt", max_length=2, **stores).compare(
                significant=True
            ),
            "`lags`": lambda: db.lags("redealt", **weekly).findings(),
            "`lags` with a window": lambda: db.lags("redealt", max_gap=8, **weekly).findings(),
        }
        false = dict.fromkeys(jobs, 0)
        for seed in range(bench.repeat):
            connection.execute(REDEALT.format(seed=seed))
            for name, job in jobs.items():
                false[name] += len(job()) > 0
        for name, runs in false.items():
            row(name, bench.repeat, runs)

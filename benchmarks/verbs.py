"""Narrowed searches, groups, and the verbs that read or apply a result."""

from collections.abc import Callable
from fractions import Fraction

import duckdb

import sqlmine
from benchmarks import generator
from benchmarks.commands import MANY_RULES
from benchmarks.contenders import pyfim_miner
from benchmarks.datasets import JOURNEY, PUBLIC, Workload
from benchmarks.harness import Bench, heading, row

SHOP = generator.shop(100_000, 5000)
JOURNEY_STORES = f"SELECT basket_id AS basket, product_type AS item, store_id AS store, household_id AS household, sales_value FROM {JOURNEY} WHERE product_type IS NOT NULL"
GENERATED_STORES = f"SELECT *, floor(400 * pow(basket / 100000, 3))::INTEGER AS store, basket // 40 AS household, 1 AS sales_value FROM ({SHOP})"


def run(bench: Bench) -> None:
    heading("Job", "Seconds")
    for jobs in (_one_consequent, _many_rules, _stores, _recommending):
        jobs(bench, lambda name, job: row(name, bench.time(job)))


Timer = Callable[[str, Callable[[], object]], None]


def _one_consequent(bench: Bench, timed: Timer) -> None:
    workload = (
        Workload("retail", PUBLIC["retail"], "", "")
        if bench.data
        else Workload("shop", SHOP, "", "")
    )
    with bench.opened(workload) as (db, connection):
        ranked = (
            "SELECT item FROM lines GROUP BY item ORDER BY count(*) DESC, item LIMIT 1 OFFSET 500"
        )
        [(rare,)] = connection.execute(ranked).fetchall()
        timed(
            f"{workload.name} at support 0.0001: everything",
            lambda: db.mine("lines", min_support=0.0001),
        )
        timed(
            "The 501st item as the consequent",
            lambda: db.mine("lines", min_support=0.0001, consequent=rare),
        )
        timed("No support given", lambda: db.mine("lines"))
        timed("`profile`", lambda: db.profile("lines"))
        timed("`negatives`", lambda: db.negatives("lines"))


def _many_rules(bench: Bench, timed: Timer) -> None:
    with bench.opened(MANY_RULES) as (db, connection):
        result = db.mine(
            "lines", min_support=MANY_RULES.support, min_confidence=MANY_RULES.confidence
        )
        for name, select in {
            f"Redundancy flags of {len(result.rules()):,} rules": "count_if(is_redundant) FROM lines_rule_tests",
            "Their adjusted p-values": "count_if(holm_p < 0.05) FROM lines_rule_tests",
            "Their closed itemsets": "count_if(is_closed) FROM lines_itemset_kinds",
        }.items():
            timed(name, lambda select=select: connection.execute(f"SELECT {select}").fetchall())
        timed("Their `findings`", lambda: repr(result.findings()))
        timed("Their `bundles`", lambda: repr(result.bundles()))
        timed("Their `evaluate`", result.evaluate)
        page = bench.cache / "rules.html"
        timed("Their `report`", lambda: result.report(output=page))
        row("Its megabytes", page.stat().st_size / 1e6)


def _stores(bench: Bench, timed: Timer) -> None:
    name, lines = ("journey stores", JOURNEY_STORES) if bench.data else ("stores", GENERATED_STORES)
    columns = {"transaction": "basket", "item": "item"}
    settings = {"min_support": 0.01, "min_count": 10, "min_confidence": 0.5, **columns}
    with bench.opened(Workload(name, lines, "", "")) as (db, connection):
        stores = connection.execute(
            "SELECT store, count(DISTINCT basket) FROM lines GROUP BY ALL"
        ).fetchall()
        timed(
            f"{len(stores)} {name}, in one pass", lambda: db.mine("lines", by="store", **settings)
        )
        timed(
            "A loop over sqlmine",
            lambda: [
                db.mine("lines", where=f"store = {s}", name="one", **settings) for s, _ in stores
            ],
        )
        timed("A loop over pyfim", lambda: _pyfim_loop(connection, stores))
        extras = {
            "by": "store",
            "customer": "household",
            "value": "sales_value",
            "max_length": 3,
            **settings,
        }
        timed(
            "One pass up to 3 items, with customers and value", lambda: db.mine("lines", **extras)
        )
        timed("The same, and `compare`", lambda: db.mine("lines", **extras).compare())


def _pyfim_loop(connection: duckdb.DuckDBPyConnection, stores: list[tuple[int, int]]) -> None:
    mine = pyfim_miner()
    for store, baskets in stores:
        connection.execute(
            f"BEGIN; CREATE TEMP TABLE lines AS FROM job.lines WHERE store = {store}"
        ).fetchall()
        mine(connection, max(Fraction(1, 100), Fraction(10, baskets)), Fraction(1, 2))
        connection.execute("ROLLBACK").fetchall()


def _recommending(bench: Bench, timed: Timer) -> None:
    with bench.opened(Workload("shop", SHOP, "", "")) as (db, connection):
        result: sqlmine.Result = db.mine("lines", min_count=12, top=100_000, rank_by="support")
        basket = [
            item
            for (item,) in connection.execute("SELECT item FROM lines WHERE basket = 1").fetchall()
        ]
        timed(
            f"{len(result.rules()):,} rules applied to 100,000 baskets",
            lambda: result.recommend("lines", into="offers"),
        )
        timed("One recommendation", lambda: list(result.recommend(basket)))
        rule_id = next(iter(result.rules(limit=1))).rule_id
        timed("One rule's `transactions`", lambda: result.transactions(rule_id))

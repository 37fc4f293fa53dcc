"""Whole commands, and queries on the views of a large result."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import duckdb

import sqlmine
from benchmarks import generator
from benchmarks.datasets import Workload
from benchmarks.harness import Bench, heading, row

VEGETABLES = Path(__file__).parent.parent / "fixtures" / "vegetables.csv"
MANY_RULES = Workload("many rules", generator.survey(30_000, 18), "0.1", "0.75")


def command(*arguments: object, status: int = 0) -> None:
    done = subprocess.run(
        [sys.executable, "-m", "sqlmine", *map(str, arguments)], capture_output=True
    )
    if done.returncode != status:
        raise SystemExit(done.stderr.decode())


def run(bench: Bench) -> None:
    heading("Job", "Seconds")
    row("`sqlmine --help`", bench.time(partial(command, "--help")))
    row(
        "`sqlmine mine` on the vegetables",
        bench.time(partial(command, "mine", VEGETABLES, "--min-count", 4)),
    )
    with duckdb.connect() as connection, sqlmine.connect(connection) as db:
        connection.execute("CREATE TABLE sales AS FROM read_csv(?)", [str(VEGETABLES)])
        seconds = bench.time(partial(db.mine, "sales", min_count=4))
        row("`db.mine` on the same as a table", f"{seconds:.3f}")
    for items, more in [(40, []), (22, ["--max-consequent", 22])]:
        basket = f"SELECT 1 AS basket, range AS item FROM range({items})"
        refusal = partial(command, "mine", "--query", basket, "--min-count", 1, *more, status=2)
        row(f"Refusing one basket of {items} items", bench.time(refusal))
    with bench.opened(MANY_RULES) as (db, connection):
        result = db.mine(
            "lines", min_support=MANY_RULES.support, min_confidence=MANY_RULES.confidence
        )
        rules = len(result.rules())
        queries = {
            "Top 20 by lift": "FROM lines_rules ORDER BY lift DESC LIMIT 20",
            "Top 20 of one item": """
                FROM lines_rules SEMI JOIN (FROM lines_rule_items WHERE item = 'q3=0') USING (rule_id)
                ORDER BY lift DESC LIMIT 20""",
        }
        for name, select in queries.items():
            seconds = bench.time(lambda select=select: connection.execute(select).fetchall())
            row(f"{name}, from the views of {rules:,} rules", seconds)
    ordinary = generator.shop(100_000, 50_000)
    guest = "SELECT -1, 'product ' || range FROM range(50000)"
    for name, lines in [
        ("100,000 baskets", ordinary),
        ("The same and one of 50,000 items", f"{ordinary} UNION ALL {guest}"),
    ]:
        [mined] = bench.race(Workload(name, lines, "0.0001", "0.5"), {"miner": "sqlmine"})
        row(name, mined.seconds)

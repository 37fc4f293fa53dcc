"""Mining files and wide tables."""

from functools import partial
from pathlib import Path

from benchmarks import generator
from benchmarks.datasets import Workload
from benchmarks.harness import Bench, heading, row
from sqlmine.database import Database
from sqlmine.engines.opening import open_engine
from sqlmine.options.connecting import Connecting

TEN_MILLION = Workload("10 million", generator.shop(1_052_632, 5000), "0.001", "0.5")
FLAGS = ", ".join(f"(hash(range * 2000 + {n}) % 200 = 0)::TINYINT AS item_{n}" for n in range(2000))
WIDE = Workload("2,000 flags", f"SELECT {FLAGS} FROM range(100000)", "0.001", "0.5")


def run(bench: Bench) -> None:
    heading("Job", "Seconds")
    with bench.opened(TEN_MILLION) as (db, connection):
        path = Path(bench.cache, "lines.csv")
        connection.table("lines").to_csv(str(path))

        def load_then_mine() -> None:
            connection.execute(
                f"CREATE OR REPLACE TABLE loaded AS FROM read_csv('{path}')"
            ).fetchall()
            db.mine("loaded", min_support=TEN_MILLION.support)

        unkept = Database(open_engine(connection, Connecting()), only_prints=True)
        jobs = {
            "`read_csv` of 10 million rows, then mining the table": load_then_mine,
            "Mining that CSV file, as the command does with no `--db`": partial(
                unkept.mine, path, min_support=TEN_MILLION.support
            ),
            "The same, storing a copy of its transactions": partial(
                db.mine, path, min_support=TEN_MILLION.support
            ),
        }
        for name, job in jobs.items():
            row(name, bench.time(job))
        path.unlink()
    with bench.opened(WIDE) as (db, connection):
        seconds = bench.time(lambda: db.mine("lines", min_support=WIDE.support))
        row("A flags table of 2,000 columns by 100,000 rows", seconds)

"""Rule induction, rules across time, and held-out accuracy. These need the public data."""

import duckdb

import sqlmine
from benchmarks.datasets import JOURNEY
from benchmarks.harness import Bench, heading, row

TABLES = f"""
    CREATE TABLE adult AS FROM '{{data}}/adult.csv.gz';
    CREATE TABLE titanic AS FROM read_csv('{{data}}/titanic.csv', all_varchar = true);
    CREATE TABLE million AS SELECT adult.* REPLACE (fnlwgt + range AS fnlwgt) FROM adult, range(31);
    CREATE TABLE journey AS SELECT household_id, week, product_category FROM {JOURNEY};
    CREATE TABLE shuffled AS
    SELECT household_id, shuffled_week AS week, product_category
    FROM journey
    JOIN (
        SELECT household_id, week,
               row_number() OVER (PARTITION BY household_id ORDER BY hash(household_id * 100 + week))
                   AS shuffled_week
        FROM (SELECT DISTINCT household_id FROM journey), (SELECT DISTINCT week FROM journey)
    ) USING (household_id, week)"""
WEEKLY = {"entity": "household_id", "time": "week", "item": "product_category"}


def _loaded(bench: Bench) -> duckdb.DuckDBPyConnection:
    if bench.data is None:
        raise SystemExit("This suite needs --data.")
    connection = duckdb.connect()
    connection.execute(TABLES.format(data=bench.data)).fetchall()
    return connection


def run(bench: Bench) -> None:
    heading("Job", "Seconds")
    with _loaded(bench) as connection, sqlmine.connect(connection) as db:
        row("`gri` on adult, 3 conditions", bench.time(lambda: db.gri("adult", target="income")))
        row("The same on 1,009,391 rows", bench.time(lambda: db.gri("million", target="income")))
        row("`lags` on the journey, 12 weeks", bench.time(lambda: db.lags("journey", **WEEKLY)))
        sure = len(db.lags("shuffled", **WEEKLY).rules(significant=True))
        lift = "SELECT median(lift) FROM shuffled_lagged_lags WHERE NOT is_repurchase"
        [(median,)] = connection.execute(lift).fetchall()
        print(
            f"\nWith each household's weeks shuffled: median lift {median:.3f}, {sure} significant"
        )


def accuracy(bench: Bench) -> None:
    heading("Data", "Miner", "Accuracy", "Commonest class")
    with _loaded(bench) as connection, sqlmine.connect(connection) as db:
        for table, target in [("titanic", "Survived"), ("adult", "income")]:
            learn = {"where": "rowid % 3 > 0", "min_confidence": 0.5}
            results = {
                "`mine`": db.mine(
                    table, consequent=target, min_support=0.01, max_length=4, **learn
                ),
                "`gri`": db.gri(table, target=target, **learn),
                "`gri` with `cover`": db.gri(
                    table, target=target, cover=True, top=8, name="covering", **learn
                ),
            }
            for miner, result in results.items():
                held_out = result.predict(where="rowid % 3 = 0")
                row(table, miner, f"{held_out.accuracy:.1%}", f"{held_out.baseline:.1%}")

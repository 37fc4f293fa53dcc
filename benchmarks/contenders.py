"""One job, by each miner: the table `lines` in a file becomes `found_rules` there, read once.

Run as a module, so that every measurement has a fresh process. Imports are not timed.
"""

import gc
import json
import math
import resource
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from pkgutil import resolve_name
from typing import Any

import duckdb

Miner = Callable[[duckdb.DuckDBPyConnection, Fraction, Fraction], None]

READ_ONCE = """
    SELECT count(*), sum(strlen(antecedent) + strlen(consequent)), sum(support_count),
           sum(confidence), sum(lift)
    FROM found_rules"""
# The same for equal sets of rules, in whatever order each one lists its items.
FINGERPRINT = """
    SELECT sum(hash(list_sort(split(antecedent, ', ')), consequent, support_count::BIGINT))::VARCHAR
    FROM found_rules"""


def sqlmine_miner(**options: Any) -> Miner:
    from sqlmine import connect

    memory_limit = options.pop("memory_limit", None)
    for name, value in options.pop("changed", {}).items():
        owner, _, attribute = name.rpartition(".")
        getattr(resolve_name(owner), attribute)  # it must exist
        setattr(resolve_name(owner), attribute, value)

    def mine(
        connection: duckdb.DuckDBPyConnection, support: Fraction, confidence: Fraction
    ) -> None:
        with connect(connection, memory_limit=memory_limit) as db:
            db.mine(
                "lines", min_support=support, min_confidence=confidence, name="found", **options
            )

    return mine


def pyfim_miner() -> Miner:
    """Borgelt's Eclat, fed integer codes of frequent items only, and written back through Arrow."""
    import fim
    import pyarrow as pa

    gc.disable()
    pa.array([[0]], pa.list_(pa.int32()))  # its first call imports more

    def mine(
        connection: duckdb.DuckDBPyConnection, support: Fraction, confidence: Fraction
    ) -> None:
        transactions, least = _code_items(connection, support)
        baskets = connection.sql(BASKETS).to_arrow_table()["codes"].to_pylist()
        rules = fim.eclat(
            baskets,
            "r",
            supp=-least,
            conf=float(confidence) * 100 - 1e-9,
            zmin=2,
            report="abh",
            mode="o",
        )
        types = [pa.int32(), pa.list_(pa.int32()), pa.int64(), pa.int64(), pa.int64()]
        columns = [pa.array([rule[at] for rule in rules], each) for at, each in enumerate(types)]
        _store(connection, pa.table(columns, list("hbaxy")), transactions, confidence)
        _UNTIMED_GARBAGE.extend([baskets, rules])

    return mine


def mlxtend_miner() -> Miner:
    """FP-growth on a sparse one-hot frame of the frequent items."""
    import numpy as np
    import pandas as pd
    import pyarrow as pa
    from mlxtend.frequent_patterns import association_rules, fpgrowth
    from scipy.sparse import csr_matrix

    def mine(
        connection: duckdb.DuckDBPyConnection, support: Fraction, confidence: Fraction
    ) -> None:
        transactions, least = _code_items(connection, support)
        baskets = connection.sql(BASKETS).to_arrow_table()["codes"].combine_chunks()
        codes = baskets.values.to_numpy() - 1
        starts = np.pad(baskets.offsets.to_numpy(), (0, transactions - len(baskets)), "edge")
        matrix = csr_matrix((np.ones(len(codes), bool), codes, starts))
        matrix.sum_duplicates()
        itemsets = fpgrowth(pd.DataFrame.sparse.from_spmatrix(matrix), (least - 0.5) / transactions)
        rules = association_rules(itemsets, min_threshold=float(confidence) - 1e-9)
        rules = rules[rules.consequents.map(len) == 1]
        shares = ["support", "antecedent support", "consequent support"]
        columns = [
            pa.array([min(items) + 1 for items in rules.consequents], pa.int32()),
            pa.array([[code + 1 for code in items] for items in rules.antecedents]),
            *((rules[share] * transactions).round().astype("int64") for share in shares),
        ]
        _store(connection, pa.table(columns, list("hbaxy")), transactions, confidence)

    return mine


BASKETS = "SELECT list(code) AS codes FROM lines JOIN codes USING (item) GROUP BY basket"
_UNTIMED_GARBAGE: list[object] = []


def _code_items(connection: duckdb.DuckDBPyConnection, support: Fraction) -> tuple[int, int]:
    [(transactions,)] = connection.execute("SELECT count(DISTINCT basket) FROM lines").fetchall()
    least = math.ceil(support * transactions)
    connection.execute(f"""
        SET preserve_insertion_order = false;
        CREATE TABLE codes AS
        SELECT item, (row_number() OVER ())::INTEGER AS code
        FROM (SELECT item FROM lines GROUP BY item HAVING count(*) >= {least})""")
    return transactions, least


def _store(
    connection: duckdb.DuckDBPyConnection, rules: object, transactions: int, confidence: Fraction
) -> None:
    connection.register("returned", rules)
    connection.execute(f"""
        CREATE TABLE rule_counts AS
        FROM returned WHERE a * {confidence.denominator} >= x * {confidence.numerator};
        SET VARIABLE labels = (SELECT list(item::VARCHAR ORDER BY code) FROM codes);
        CREATE VIEW found_rules AS
        SELECT array_to_string(list_transform(b, lambda c: getvariable('labels')[c]), ', ') AS antecedent,
               getvariable('labels')[h] AS consequent,
               a AS support_count, a / x AS confidence, a / x / y * {transactions} AS lift
        FROM rule_counts""")


MINERS: dict[str, Callable[..., Miner]] = {
    "sqlmine": sqlmine_miner,
    "pyfim": pyfim_miner,
    "mlxtend": mlxtend_miner,
}


def peak_megabytes() -> float:
    """On Linux getrusage would include the parent's peak from before the fork."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    with open("/proc/self/status") as status:  # noqa: PTH123
        return (
            next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6
        )


def main(name: str, path: str, support: str, confidence: str, options: str) -> None:
    mine = MINERS[name](**json.loads(options))
    connection = duckdb.connect(path)
    connection.execute("SET enable_progress_bar = false")
    started = time.perf_counter()
    mine(connection, Fraction(support), Fraction(confidence))
    [(rules, *_)] = connection.execute(READ_ONCE).fetchall()
    seconds, megabytes = time.perf_counter() - started, peak_megabytes()
    [(fingerprint,)] = connection.execute(FINGERPRINT).fetchall()
    print(json.dumps([seconds, megabytes, rules, fingerprint]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

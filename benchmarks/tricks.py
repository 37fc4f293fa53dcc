"""What each trick of the core gains: the time without it, on the workload that needs it most."""

from benchmarks.datasets import PUBLIC_WORKLOADS
from benchmarks.harness import Bench, heading, row

COUNTING = "sqlmine.mining.counting"
ENGINE = "sqlmine.engines.duckdb_engine"

# Each trick's workload, and the values that turn it off.
TRICKS = {
    "Implied counts": ("mushroom", {f"{COUNTING}.bitmaps.BitmapCounter.may_imply": False}),
    "Joins as written": ("adult", {f"{COUNTING}.bitmaps.BitmapCounter.orders_its_joins": False}),
    "Wide blocks": ("journey types", {f"{COUNTING}.bitmaps.WIDEST": 1}),
    "Merged roots": ("retail", {f"{COUNTING}.lists.MERGED_SHARE": 2}),
    "Pairs in an array": ("online retail", {f"{COUNTING}.pairs.SLOT_COST": 10**9}),
    "The sieve": ("journey products", {f"{COUNTING}.pairs.BUCKET_SHARE": 10**9}),
    "Small tables spread": ("retail", {f"{ENGINE}.ROW_GROUP": 0}),
    "Labels made when read": ("adult", {"sqlmine.mining.apriori.MOST_LABELS": 10**9}),
}


def run(bench: Bench) -> None:
    heading("Trick", "Data", "With it s", "Without s", "Longer by")
    workloads = {workload.name: workload for workload in bench.chosen(PUBLIC_WORKLOADS)}
    for trick, (name, values) in TRICKS.items():
        if name in workloads:
            entries = {"miner": "sqlmine"}, {"miner": "sqlmine", "changed": values}
            ours, without = (run.seconds for run in bench.race(workloads[name], *entries))
            row(trick, name, ours, without, f"{without / ours - 1:.0%}")

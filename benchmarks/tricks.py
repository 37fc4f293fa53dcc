"""What each trick of the core gains: the time without it, on the workload that needs it most."""

from benchmarks.datasets import PUBLIC_WORKLOADS
from benchmarks.harness import Bench, heading, row
from benchmarks.methods import PUBLIC_CUTS

COUNTING = "sqlmine.counting"
ENGINE = "sqlmine.engines.duckdb.engine"
UNFOLDED = {"sqlmine.apriori.levels.FOLDED_SHARE": 2}

# Each trick's workload, and the values that turn it off.
TRICKS = {
    "Folded levels": ("mushroom", UNFOLDED),
    "Implied counts, and no folding": (
        "mushroom",
        UNFOLDED | {f"{COUNTING}.bitmaps.BitmapCounter.may_imply": False},
    ),
    "Joins as written": ("adult", {f"{COUNTING}.bitmaps.BitmapCounter.orders_its_joins": False}),
    "Wide blocks": ("journey types", {f"{COUNTING}.blocks.WIDEST": 1}),
    "Merged roots": ("retail", {f"{COUNTING}.lists.MERGED_SHARE": 2}),
    "Pairs in an array": ("online retail", {f"{COUNTING}.pairs.SLOT_COST": 10**9}),
    "The sieve": ("journey products", {f"{COUNTING}.pairs.BUCKET_SHARE": 10**9}),
    "Long baskets crossed": ("households by product", {f"{COUNTING}.crossing.LEAST_GAIN": 2}),
    "Lines in parts": ("retail x40", {"sqlmine.apriori.id_ranges.MOST_PARTS": 1}),
    "Stored uncompressed": ("connect", {"sqlmine.engines.duckdb.objects.UNCOMPRESSED_ROWS": []}),
    "Small tables spread": ("retail", {f"{ENGINE}.ROW_GROUP": 0}),
    "Labels made when read": ("adult", {"sqlmine.miners.association.mining.MOST_LABELS": 10**9}),
}


def run(bench: Bench) -> None:
    heading("Trick", "Data", "With it s", "Without s", "Longer by")
    workloads = {
        workload.name: workload for workload in bench.chosen(PUBLIC_WORKLOADS + PUBLIC_CUTS)
    }
    for trick, (name, values) in TRICKS.items():
        if name in workloads:
            entries = {"miner": "sqlmine"}, {"miner": "sqlmine", "changed": values}
            ours, without = (run.seconds for run in bench.race(workloads[name], *entries))
            row(trick, name, ours, without, f"{without / ours - 1:.0%}")

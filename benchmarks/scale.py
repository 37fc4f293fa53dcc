"""Ten times the rows, and a memory limit."""

from benchmarks import generator
from benchmarks.datasets import Workload
from benchmarks.harness import Bench, heading, row

LINES_PER_BASKET = 9.5


def run(bench: Bench) -> None:
    heading("Rows", "Rules", "Unlimited s", "MB", "With 1GB s", "MB")
    for millions in (10, 100):
        lines = generator.shop(round(millions * 1e6 / LINES_PER_BASKET), 5000)
        workload = Workload(f"{millions} million", lines, "0.001", "0.5")
        entries = {"miner": "sqlmine"}, {"miner": "sqlmine", "memory_limit": "1GB"}
        free, limited = bench.race(workload, *entries)
        row(
            bench.lines(workload),
            free.rules,
            free.seconds,
            free.megabytes,
            limited.seconds,
            limited.megabytes,
        )

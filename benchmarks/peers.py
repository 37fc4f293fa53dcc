"""sqlmine beside pyfim and mlxtend."""

from statistics import geometric_mean

from benchmarks.datasets import GENERATED_WORKLOADS, PUBLIC_WORKLOADS
from benchmarks.harness import Bench, heading, require_agreement, row

MLXTEND_LIMIT = 60.0


def pyfim(bench: Bench) -> None:
    heading(
        "Data",
        "Support",
        "Confidence",
        "Rules",
        "sqlmine s",
        "pyfim s",
        "Speed",
        "sqlmine MB",
        "pyfim MB",
    )
    ratios = []
    for workload in bench.chosen(PUBLIC_WORKLOADS if bench.data else GENERATED_WORKLOADS):
        ours, theirs = bench.race(workload, {"miner": "sqlmine"}, {"miner": "pyfim"})
        ratios.append(theirs.seconds / ours.seconds)
        job = workload.name, workload.support, workload.confidence, ours.rules
        row(
            *job,
            ours.seconds,
            theirs.seconds,
            f"{ratios[-1]:.2f}x",
            ours.megabytes,
            theirs.megabytes,
        )
    print(f"\nGeometric mean: {geometric_mean(ratios):.2f}x the speed of pyfim")


def mlxtend(bench: Bench) -> None:
    heading("Data", "mlxtend s", "Speed", "mlxtend MB")
    ratios = []
    for workload in bench.chosen(PUBLIC_WORKLOADS if bench.data else GENERATED_WORKLOADS):
        if not workload.large:
            [ours] = bench.race(workload, {"miner": "sqlmine"})
            theirs = bench.run("mlxtend", workload, MLXTEND_LIMIT)
            require_agreement(workload, [ours, theirs])
            ratios.append(theirs.seconds / ours.seconds)
            seconds = "stopped" if theirs.rules is None else theirs.seconds
            row(workload.name, seconds, f"{ratios[-1]:.0f}x", theirs.megabytes)
    print(f"\nGeometric mean: {geometric_mean(ratios):.0f}x the speed of mlxtend")

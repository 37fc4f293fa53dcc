"""The chosen counting method beside each forced one, on other cuts of the data."""

from benchmarks import generator
from benchmarks.datasets import PUBLIC, Workload, journey
from benchmarks.harness import Bench, heading, row

LIMIT = 20.0


def _shuffled(lines: str, basket: str) -> str:
    return f"SELECT {basket} AS basket, item FROM ({lines}) ORDER BY hash(basket, item)"


PUBLIC_CUTS = [
    Workload(
        "groceries, text ids", _shuffled(PUBLIC["groceries"], "'order ' || basket"), "0.0005", "0.5"
    ),
    Workload(
        "retail, UUIDs", _shuffled(PUBLIC["retail"], "md5(basket::VARCHAR)::UUID"), "0.007", "0.5"
    ),
    Workload("mushroom, shuffled", _shuffled(PUBLIC["mushroom"], "basket"), "0.15", "0.99"),
    Workload("adult, shuffled", _shuffled(PUBLIC["adult"], "basket"), "0.002", "0.99"),
    Workload(
        "household-weeks by category",
        journey("household_id * 100 + week", "product_category"),
        "0.01",
        "0.5",
    ),
    Workload(
        "household-weeks by department",
        journey("household_id * 100 + week", "department"),
        "0.001",
        "0.5",
    ),
    Workload("households by type", journey("household_id", "product_type"), "0.35", "0.9"),
    Workload("households by product", journey("household_id", "product_id"), "0.05", "0.5"),
]
GENERATED_CUTS = [
    Workload("kiosk", generator.shop(200_000, 100, seed=7), "0.005", "0.5"),
    Workload("long survey", generator.survey(20_000, 30, seed=7), "0.3", "0.9"),
]


def run(bench: Bench) -> None:
    heading("Data", "Support", "auto s", "masks s", "bitmaps s", "auto over best")
    for workload in bench.chosen(PUBLIC_CUTS * bool(bench.data) + GENERATED_CUTS):
        methods = ("auto", "masks", "bitmaps")
        entries = [{"miner": "sqlmine", "limit": LIMIT, "method": method} for method in methods]
        auto, *forced = (each.seconds for each in bench.race(workload, *entries))
        row(workload.name, workload.support, auto, *forced, auto / min(forced))

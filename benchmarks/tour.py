"""Every verb, through the API and as a whole command, on a small shop and a large one."""

from functools import partial
from pathlib import Path
from typing import Any

import sqlmine
from benchmarks import generator
from benchmarks.commands import command
from benchmarks.datasets import Workload
from benchmarks.harness import Bench, heading, row
from sqlmine.messages.wording import flag

SIZES = {"small": 2000, "large": 500_000}  # baskets, of about ten lines each
LONG = {"transaction": "basket", "item": "item"}
RECORDS = "SELECT min(item)[-1] AS ending, store, week, customer % 50 AS age FROM lines GROUP BY basket, store, week, customer"
EVENTS = "SELECT customer, week, item[-2:] AS category FROM lines"


def _shop(baskets: int) -> Workload:
    extras = (
        f"basket % 8 AS store, basket % 52 AS week, basket * 7 % {baskets // 20 + 1} AS customer"
    )
    lines = f"SELECT *, {extras} FROM ({generator.shop(baskets, 1000)})"
    return Workload(f"tour of {baskets}", lines, "", "")


def _verbs(folder: Path) -> list[tuple[str, list[Any], dict[str, Any]]]:
    """Each verb, its arguments and its options. Those of a result have its name first."""
    mining = {**LONG, "min_support": 0.002}
    return [
        ("profile", ["lines"], LONG),
        ("mine", ["lines"], mining | {"name": "shop"}),
        ("mine", ["lines"], LONG | {"name": "chosen"}),
        ("mine", ["lines"], mining | {"by": "store", "min_support": 0.02, "name": "stores"}),
        ("negatives", ["lines"], LONG),
        ("gri", [], {"query": RECORDS, "target": "ending", "name": "endings"}),
        ("lags", [], {"query": EVENTS, "entity": "customer", "time": "week", "item": "category"}),
        ("results", [], {}),
        *((verb, ["shop"], {}) for verb in ("rules", "findings", "itemsets", "bundles", "explain")),
        ("rules", ["shop"], {"significant": True}),
        ("recommend", ["shop"], {"basket": "product 1"}),
        ("recommend", ["shop", "lines"], {}),
        ("evaluate", ["shop"], {"where": "week < 26"}),
        ("predict", ["endings"], {}),
        ("transactions", ["shop", None], {}),
        ("compare", ["stores"], {}),
        ("plot", ["shop"], {"output": folder / "plot.png"}),
        ("report", ["shop"], {"output": folder / "rules.html"}),
        ("publish", ["shop"], {"to": folder / "copy.duckdb"}),
        ("refresh", ["shop"], {}),
        ("materialize", ["shop"], {}),
        ("drop", ["shop"], {}),
    ]


def run(bench: Bench) -> None:
    """Single runs, as each verb starts from what the earlier ones left."""
    once = Bench(bench.data, bench.cache, 1, ())
    seconds: dict[str, list[float]] = {}
    for baskets in SIZES.values():
        for through in (_api, _cli):
            with bench.copied(_shop(baskets)) as path:
                for verb, arguments, options in _verbs(Path(path).parent):
                    if None in arguments:
                        arguments = [arguments[0], _first_rule(path)]
                    job = partial(through, path, verb, arguments, options)
                    seconds.setdefault(_title(verb, options), []).append(once.time(job))
    heading("Verb", *(f"{size}, {way} s" for size in SIZES for way in ("API", "command")))
    for title, times in seconds.items():
        row(title, *times)


def _title(verb: str, options: dict[str, Any]) -> str:
    notable = [f"`{name}`" for name in ("by", "significant", "basket") if name in options]
    notable += ["no support"] * (verb == "mine" and "min_support" not in options)
    return " with ".join([f"`{verb}`", *notable])


def _first_rule(path: Path) -> int:
    with sqlmine.connect(path) as db:
        return next(iter(db.result("shop").rules(limit=1))).rule_id


def _api(path: Path, verb: str, arguments: list[Any], options: dict[str, Any]) -> None:
    """Opens the file, and prints the answer."""
    with sqlmine.connect(path) as db:
        if hasattr(db, verb):
            repr(getattr(db, verb)(*arguments, **options))
        else:
            repr(getattr(db.result(arguments[0]), verb)(*arguments[1:], **options))


def _cli(path: Path, verb: str, arguments: list[Any], options: dict[str, Any]) -> None:
    flags = [
        part
        for name, value in options.items()
        for part in [flag(name), value][: 2 - (value is True)]
    ]
    command("list" if verb == "results" else verb, *arguments, *flags, "--db", path)

"""The options that several miners share."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from sqlmine.options.declaring import Options, option
from sqlmine.options.reading import Reading
from sqlmine.options.value_types import ITEMS, SOURCE, SWITCH, choice, text, whole

Method = Literal["auto", "masks", "bitmaps", "plain"]

THRESHOLDS = "Thresholds"
WHICH_RULES = "Which rules"
DEFAULT_CONFIDENCE = 0.1
UNSTORED = "(a data frame)"  # stands for one in the stored settings

# Keeps rule ids, which pair two itemset ids, below 2^53.
MOST_ITEMSETS = 50_000_000


@dataclass(frozen=True)
class Sides(Options):
    HEADING = WHICH_RULES

    antecedent: list[str] | None = option(
        ITEMS, "Items, or whole columns, allowed in the antecedent."
    )
    consequent: list[str] | None = option(
        ITEMS, "Items, or whole columns, allowed in the consequent."
    )
    exclude: list[str] | None = option(ITEMS, "Items, or whole columns, that no rule may hold.")


@dataclass(frozen=True)
class Limits(Options):
    HEADING = "Limits and method"

    max_itemsets: int = option(
        whole(1, MOST_ITEMSETS), "Refuse a search that finds more itemsets.", 10_000_000
    )
    max_rules: int = option(whole(1), "Refuse a search that finds more rules.", 50_000_000)
    method: Method = option(
        choice(Method),
        "How to count; it never changes the result.",
        "auto",
    )


@dataclass(frozen=True)
class Storing(Options):
    HEADING = "The result"

    name: str | None = option(
        text("NAME"), "Names the result and its views. Default: the table's or the file's name."
    )
    materialize: bool = option(SWITCH, "Make tables in place of views.", False)


class MinerOptions(Options):
    """What the options of every miner hold. The docstring of a miner's class describes its verb."""

    reading: Reading
    storing: Storing

    def stored(self) -> dict[str, Any]:
        """The options to mine with again. The record holds the others."""
        beside = ("source", "query", *Storing.declared())
        given = {name: value for name, value in self.given().items() if name not in beside}
        return dict(json.loads(json.dumps(given, default=lambda frame: UNSTORED)))


@dataclass(frozen=True)
class Refreshing(Options):
    source: Any = option(SOURCE, "Read this in place of the stored source.")

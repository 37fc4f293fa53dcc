"""The options of the verbs that read a result."""

from dataclasses import dataclass
from typing import Any

from sqlmine.kinds import NUMBER, SWITCH, several, share, text, whole
from sqlmine.options import Options, option
from sqlmine.settings import CONFIDENCE
from sqlmine.thresholds import Share

Items = Any  # an item or a list of items, each by its value or its label


@dataclass
class Selecting(Options):
    min_support: Share | None = option(
        share(allow_zero=True, count_option="min_count"), "The least support: 0.01 or 1%."
    )
    min_count: int | None = option(whole(0), "The least support count.")
    filter: str | None = option(text("SQL"), "A condition on the view's columns.")
    sort: str | None = option(
        text("COLUMN"),
        "Columns to order by, such as 'confidence' or 'size asc, support'. Figures sort largest "
        "first. Default: lift for rules, support for itemsets.",
    )
    limit: int | None = option(whole(0), "The most rows.")


@dataclass
class RuleSelection(Selecting):
    min_confidence: Share | None = option(CONFIDENCE, "The least confidence.")
    min_lift: Share | None = option(NUMBER, "The least lift.")
    min_leverage: Share | None = option(NUMBER, "The least leverage.")
    min_conviction: Share | None = option(NUMBER, "The least conviction.")
    antecedent_has: Items = option(several("ITEM"), "Items that the antecedent must all hold.")
    consequent_has: Items = option(several("ITEM"), "Items that the consequent must all hold.")


@dataclass
class ItemsetSelection(Selecting):
    min_size: int | None = option(whole(1), "The fewest items.")
    has: Items = option(several("ITEM"), "Items that the set must all hold.")


@dataclass
class Explaining(Options):
    sql: bool = option(SWITCH, "Give the statements that were run, as a script.", False)

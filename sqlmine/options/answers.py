"""The options of the verbs that read a result."""

from dataclasses import MISSING, dataclass
from pathlib import Path
from typing import Any, Literal

from sqlmine.options.declaring import Options, option, part
from sqlmine.options.mining import WHICH_RULES
from sqlmine.options.reading import Reading
from sqlmine.options.shares import Share
from sqlmine.options.value_types import (
    CONFIDENCE,
    ITEMS,
    LOOKUP,
    NUMBER,
    PATH,
    SWITCH,
    choice,
    share,
    text,
    whole,
)

ItemsetKind = Literal["closed", "maximal", "generator"]
BundleMeasure = Literal["excess", "item_value", "basket_value"]
Chart = Literal["scatter", "network", "matrix", "items", "lags"]

WHICH_ROWS = "Which rows"


@dataclass(frozen=True)
class RowSelection(Options):
    HEADING = WHICH_ROWS

    min_support: Share | None = option(
        share(allow_zero=True, count_option="min_count"), "The least support: 0.01 or 1%."
    )
    min_count: int | None = option(whole(0), "The least support count.")
    filter: str | None = option(text("SQL"), "A condition on the view's columns.")
    sort: str | None = option(
        text("COLUMN"),
        "Columns to order by, such as 'confidence' or 'size asc, support'. Figures sort largest "
        "first. Default: lift for rules, excess for findings, support for itemsets.",
    )
    limit: int | None = option(whole(0), "The most rows.")


@dataclass(frozen=True)
class RuleSelection(Options):
    HEADING = WHICH_ROWS

    rows: RowSelection = part(RowSelection)
    min_confidence: Share | None = option(CONFIDENCE, "The least confidence.")
    min_lift: Share | None = option(NUMBER, "The least lift.")
    min_leverage: Share | None = option(NUMBER, "The least leverage.")
    min_conviction: Share | None = option(NUMBER, "The least conviction.")
    antecedent_has: list[str] | None = option(ITEMS, "Items that the antecedent must all hold.")
    consequent_has: list[str] | None = option(ITEMS, "Items that the consequent must all hold.")
    significant: bool | None = option(
        SWITCH, "Only rules that beat chance and every simpler rule, or only others."
    )
    redundant: bool | None = option(SWITCH, "Only rules that improve on no simpler one, or others.")


@dataclass(frozen=True)
class ItemsetSelection(Options):
    HEADING = WHICH_ROWS

    rows: RowSelection = part(RowSelection)
    min_size: int | None = option(whole(1), "The fewest items.")
    has: list[str] | None = option(ITEMS, "Items that the set must all hold.")
    kind: ItemsetKind | None = option(choice(ItemsetKind), "Only sets of this kind.")


@dataclass(frozen=True)
class Explaining(Options):
    sql: bool = option(SWITCH, "Give the statements that were run, as a script.", False)


@dataclass(frozen=True)
class Bundling(Options):
    top: int = option(whole(1, 10_000), "How many bundles.", 20)
    rank_by: BundleMeasure = option(
        choice(BundleMeasure),
        "Baskets beyond chance, or money if a value was mined.",
        "excess",
    )


@dataclass(frozen=True)
class Comparing(Options):
    HEADING = WHICH_ROWS

    significant: bool | None = option(
        SWITCH, "Only differences with holm_p at most 0.05, or others."
    )
    filter: str | None = option(text("SQL"), "A condition on the view's columns.")
    sort: str = option(text("COLUMN"), "Columns to order by.", "holm_p")
    limit: int | None = option(whole(0), "The most rows.")


@dataclass(frozen=True)
class OtherData(Options):
    """Other data, read as the mined data were unless these say otherwise."""

    FIRST = ("where", "into")

    into: str | None = option(text("TABLE"), "Write the answer to this table.")
    reading: Reading = part(Reading)
    hierarchy: Any = option(
        LOOKUP, "A table or file to use in place of the stored hierarchy.", heading=Reading.HEADING
    )


@dataclass(frozen=True)
class RuleRanking(Options):
    HEADING = WHICH_RULES

    rank_by: str | None = option(
        text("MEASURE"),
        "What decides the best rule. Default: confidence, or the order of covering.",
    )
    filter: str | None = option(text("SQL"), "A condition on the rules to use.")


@dataclass(frozen=True)
class Predicting(Options):
    FIRST = ("where", "into")

    ranking: RuleRanking = part(RuleRanking)
    data: OtherData = part(OtherData)


@dataclass(frozen=True)
class Recommending(Options):
    FIRST = ("basket", "top", "into")

    basket: list[str] | None = option(
        ITEMS, "The items of one basket, in place of a source of baskets."
    )
    top: int = option(whole(1), "How many items for each basket.", 5)
    ranking: RuleRanking = part(RuleRanking)
    data: OtherData = part(OtherData)


@dataclass(frozen=True)
class Tracing(Options):
    rule_id: int = option(whole(0), "The rule.", MISSING, positional=True)
    breaking: bool = option(SWITCH, "Those with the antecedent but not the consequent.", False)
    limit: int | None = option(whole(0), "The most rows.")


@dataclass(frozen=True)
class Reporting(Options):
    output: Path = option(PATH, "The page to write.", "rules.html", positional=True)
    selection: RuleSelection = part(RuleSelection)


@dataclass(frozen=True)
class Plotting(Options):
    kind: Chart = option(
        choice(Chart),
        "The chart.",
        "scatter",
        positional=True,
    )
    output: Path | None = option(PATH, "Save it here: a PNG, SVG or PDF file.")
    selection: RuleSelection = part(RuleSelection)


@dataclass(frozen=True)
class Publishing(Options):
    to: Path = option(PATH, "The DuckDB file to write.", MISSING, positional=True)

"""The options of the verbs that read a result."""

from dataclasses import MISSING, dataclass
from typing import Any

from sqlmine.options.declaring import Options, option
from sqlmine.options.mining import CONFIDENCE, Reading
from sqlmine.options.shares import Share
from sqlmine.options.value_types import (
    LOOKUP,
    NUMBER,
    PATH,
    SOURCE,
    SWITCH,
    choice,
    several,
    share,
    text,
    whole,
)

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
    significant: bool | None = option(
        SWITCH, "Only rules with holm_p at most 0.05, or only others."
    )
    redundant: bool | None = option(SWITCH, "Only rules that improve on no simpler one, or others.")


@dataclass
class ItemsetSelection(Selecting):
    min_size: int | None = option(whole(1), "The fewest items.")
    has: Items = option(several("ITEM"), "Items that the set must all hold.")
    kind: str | None = option(choice("closed", "maximal", "generator"), "Only sets of this kind.")


@dataclass
class Explaining(Options):
    sql: bool = option(SWITCH, "Give the statements that were run, as a script.", False)


@dataclass
class Bundling(Options):
    top: int = option(whole(1, 10_000), "How many bundles.", 20)
    rank_by: str = option(
        choice("excess", "item_value", "basket_value"),
        "Baskets beyond chance, or money if a value was mined.",
        "excess",
    )


@dataclass
class Comparing(Options):
    significant: bool | None = option(
        SWITCH, "Only differences with holm_p at most 0.05, or others."
    )
    filter: str | None = option(text("SQL"), "A condition on the view's columns.")
    sort: str = option(text("COLUMN"), "Columns to order by.", "holm_p")
    limit: int | None = option(whole(0), "The most rows.")


@dataclass
class Applying(Reading):
    """Other data, read as the mined data were unless these say otherwise."""

    into: str | None = option(text("TABLE"), "Write the answer to this table.")
    hierarchy: Any = option(LOOKUP, "A table or file to use in place of the stored hierarchy.")


@dataclass
class Predicting(Applying):
    rank_by: str | None = option(
        text("MEASURE"),
        "What decides the best rule. Default: confidence, or the order of covering.",
    )
    filter: str | None = option(text("SQL"), "A condition on the rules to use.")


@dataclass
class Recommending(Predicting):
    source: Any = option(SOURCE, "A list of items, or a source of baskets.", positional=True)
    basket: Items = option(several("ITEM"), "The items of one basket, in place of a source.")
    top: int = option(whole(1), "How many items for each basket.", 5)


@dataclass
class Tracing(Options):
    rule_id: int = option(whole(0), "The rule.", MISSING, positional=True)
    breaking: bool = option(SWITCH, "Those with the antecedent but not the consequent.", False)
    limit: int | None = option(whole(0), "The most rows.")


@dataclass
class Reporting(RuleSelection):
    output: Any = option(PATH, "The page to write.", "rules.html", positional=True)


@dataclass
class Plotting(RuleSelection):
    kind: str = option(
        choice("scatter", "network", "matrix", "items", "lags"),
        "The chart.",
        "scatter",
        positional=True,
    )
    output: Any = option(PATH, "Save it here: a PNG, SVG or PDF file.")


@dataclass
class Publishing(Options):
    to: Any = option(PATH, "The DuckDB file to write.", MISSING, positional=True)

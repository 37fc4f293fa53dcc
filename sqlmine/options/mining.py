"""The options of the verbs that read a source and mine it."""

import json
from dataclasses import dataclass
from typing import Any

from sqlmine.options.declaring import Options, option
from sqlmine.options.shares import Share
from sqlmine.options.value_types import (
    BINS,
    CHARACTER,
    LOOKUP,
    NUMBER,
    SCALAR,
    SOURCE,
    SWITCH,
    choice,
    several,
    share,
    text,
    whole,
)

Names = Any  # one name or value, or a list of them; a list once it is checked

SUPPORT = share(allow_zero=False, count_option="min_count")
CONFIDENCE = share(allow_zero=True)

UNSTORED = "(a data frame)"  # stands for one in the stored settings

# Keeps rule ids, which pair two itemset ids, below 2^53.
MOST_ITEMSETS = 50_000_000


@dataclass
class Connecting(Options):
    threads: int | None = option(whole(1, 4096), "Threads for the engine. Default: all cores.")
    memory_limit: str | None = option(
        text("SIZE"), "Memory for the engine, such as 2GB; past it, work spills to disk."
    )
    read_only: bool = option(
        SWITCH, "Leave the file unchanged; new results last until it is closed.", False
    )


@dataclass
class Opening(Options):
    """Where the rows are."""

    source: Any = option(
        SOURCE, "A table, a view, a file or a glob, - for stdin, or a data frame.", positional=True
    )
    query: str | None = option(text("SQL"), "A SELECT to read, in place of a source.")
    where: str | None = option(text("SQL"), "A condition on the source's rows.")
    sheet: str | None = option(text("NAME"), "The sheet of a workbook that has several.")
    encoding: str | None = option(
        text("NAME"), "A text file's encoding, if not UTF-8, UTF-16 or Windows-1252."
    )
    delimiter: str | None = option(CHARACTER, "What parts a text file's cells. Default: detected.")
    header: bool | None = option(SWITCH, "Whether a file names its columns. Default: detected.")
    skip_rows: int | None = option(whole(0), "Lines above a file's table. Default: detected.")
    time_format: str | None = option(text("FORMAT"), "How times in text read, such as %d/%m/%Y.")
    decimal: str | None = option(
        choice(".", ","), "The decimal mark of numbers in text. Default: detected."
    )


@dataclass
class Records(Opening):
    """What the rows' columns are for."""

    transaction: Names = option(several("COLUMN"), "The columns that identify a transaction.")
    columns: Names = option(several("COLUMN"), "The flags or attributes to use. Default: all.")
    missing: Names = option(several("TEXT"), "Values that mean no item, such as ? or NONE.")
    weight: str | None = option(
        text("COLUMN"), "Whole numbers: how many times each transaction occurred."
    )


@dataclass
class Reading(Records):
    """How the rows become transactions."""

    layout: str | None = option(
        choice("long", "baskets", "flags", "attributes"),
        "A row is one item, a list of items, a flag per item, or a record. Default: recognised.",
    )
    item: Names = option(
        several("COLUMN"), "The column of items. With several, items read column=value."
    )
    separator: str | None = option(
        CHARACTER, "What parts the items within one cell, or 'list' for [a, b]. Default: detected."
    )
    bins: Any = option(
        BINS,
        "For numeric attributes: a number of bins (5), cut points (25,37), or either for one "
        "column (age=25,37). Default: 4.",
    )
    label: Any = option(LOOKUP, "A column, or a lookup table or file, that names coded items.")
    label_column: str | None = option(text("COLUMN"), "The lookup's column of names.")
    max_basket_size: int | None = option(whole(1), "Leave out transactions with more items.")
    ignore_case: bool = option(SWITCH, "Merge items that differ only in letter case.", False)


@dataclass
class Grouping(Options):
    by: Names = option(several("COLUMN"), "Mine each group of these columns on its own.")


@dataclass
class Retail(Options):
    """More that can be known about the lines."""

    customer: str | None = option(text("COLUMN"), "Who bought; each rule counts its customers.")
    value: str | None = option(text("COLUMN"), "What a line is worth; each rule adds it up.")
    hierarchy: Any = option(LOOKUP, "A table or file of item, category, department and so on.")
    level: Names = option(
        several("COLUMN"),
        "The hierarchy's columns to mine; 'item' is the lowest. Default: all but names.",
    )
    across: str | None = option(
        text("COLUMN"), "Keep rules whose sides have no parent in common at this level."
    )


@dataclass
class Storing(Options):
    name: str | None = option(
        text("NAME"), "Names the result and its views. Default: the table's or the file's name."
    )
    materialize: bool = option(SWITCH, "Publish tables in place of views.", False)

    def stored(self) -> dict[str, Any]:
        """The options to mine with again. The name and the source are stored beside them."""
        beside = ("name", "source", "query")
        given = {name: value for name, value in self.given().items() if name not in beside}
        return dict(json.loads(json.dumps(given, default=lambda frame: UNSTORED)))


@dataclass
class Thresholds(Options):
    min_support: Share | None = option(
        SUPPORT,
        "The least share of transactions that hold a rule's items: 0.01 or 1%. Default: chosen "
        "from the data.",
    )
    min_count: int | None = option(whole(1), "The least number of such transactions.")
    min_confidence: Share = option(
        CONFIDENCE, "The least share of the antecedent's transactions with the consequent.", 0.1
    )


@dataclass
class Limits(Options):
    max_itemsets: int = option(
        whole(1, MOST_ITEMSETS), "Refuse a search that finds more itemsets.", 10_000_000
    )
    max_rules: int = option(whole(1), "Refuse a search that finds more rules.", 50_000_000)
    method: str = option(
        choice("auto", "masks", "bitmaps", "plain"),
        "How to count; it never changes the result.",
        "auto",
    )


@dataclass
class Sides(Options):
    antecedent: Names = option(
        several("ITEM"), "Items, or whole columns, allowed in the antecedent."
    )
    consequent: Names = option(
        several("ITEM"), "Items, or whole columns, allowed in the consequent."
    )
    exclude: Names = option(several("ITEM"), "Items, or whole columns, that no rule may hold.")

    def required(self) -> list[str]:
        return []

    def needs_antecedent(self) -> bool:
        return True


@dataclass
class Asking(Sides):
    require: Names = option(several("ITEM"), "Items that every rule must hold, on either side.")
    max_length: int | None = option(whole(1), "The most items in an itemset or a rule.")
    max_antecedent: int | None = option(whole(1), "The most items in an antecedent.")
    max_consequent: int = option(whole(1, 10**6), "The most items in a consequent.", 1)
    max_support: Share | None = option(share(allow_zero=False), "Leave out commoner items.")
    max_rule_support: Share | None = option(share(allow_zero=False), "Leave out commoner rules.")
    min_lift: Share | None = option(NUMBER, "The least lift.")
    min_customers: int | None = option(whole(1), "The fewest distinct customers behind a rule.")
    support_basis: str = option(
        choice("rule", "antecedent"), "Whose support the thresholds apply to.", "rule"
    )
    empty_antecedent: bool = option(SWITCH, "Add the rules that state a base rate.", False)
    top: int | None = option(whole(1), "Keep only this many of the best rules (in each group).")
    rank_by: str = option(text("MEASURE"), "The measure that decides the best.", "lift")
    size_adjusted: bool = option(SWITCH, "Work out each pair's lift within basket sizes.", False)

    def required(self) -> list[str]:
        return list(dict.fromkeys(self.require or []))

    def needs_antecedent(self) -> bool:
        return not self.empty_antecedent

    def longest(self) -> int | None:
        """The most items that a wanted rule can have."""
        by_sides = self.max_antecedent and self.max_antecedent + self.max_consequent
        return min(filter(None, (self.max_length, by_sides)), default=None)


@dataclass
class Mining(Limits, Storing, Retail, Grouping, Asking, Thresholds, Reading):
    """The options of `mine`."""

    def constrains_rules(self) -> bool:
        """Whether a frequent and confident rule may still be unwanted."""
        lists = (self.antecedent, self.consequent, self.require, self.across, self.max_antecedent)
        bounds = (self.max_rule_support, self.min_lift)
        return any(lists) or bounds != (None, None) or self.support_basis == "antecedent"


@dataclass
class Negatives(Limits, Storing, Grouping, Sides, Thresholds, Reading):
    """The options of `negatives`."""

    min_support: Share | None = option(SUPPORT, "The least support of either item. Default: 1%.")
    min_count: int | None = option(whole(1), "The least count of either item.")
    max_lift: Share = option(
        share(allow_zero=True), "The most that two items may meet, as a share of chance.", 0.5
    )
    min_expected: int = option(whole(1), "The fewest meetings that chance must predict.", 5)


@dataclass
class Inducing(Storing, Thresholds, Records):
    """The options of `gri`."""

    target: Names = option(several("COLUMN"), "The columns of categories to explain.")
    consequent: Names = option(several("ITEM"), "Only rules for these, given as column=value.")
    top: int = option(whole(1, 1000), "How many rules to keep.", 20)
    max_antecedent: int = option(whole(1, 8), "The most conditions in a rule.", 3)
    min_support: Share | None = option(SUPPORT, "The least share of rows that a rule is true of.")
    min_confidence: Share = option(CONFIDENCE, "The least confidence.", 0.0)
    min_gain: Share = option(CONFIDENCE, "How much J must exceed every more general rule's.", 0.05)
    cover: bool = option(SWITCH, "Pick a rule, remove its rows and repeat.", False)


@dataclass
class Lagging(Storing, Sides, Thresholds, Reading):
    """The options of `lags`."""

    entity: str | None = option(text("COLUMN"), "Whose events they are. Default: one series.")
    time: str | None = option(text("COLUMN"), "A date, a timestamp or a number.")
    step: Any = option(SCALAR, "The length of a period, such as '1 week'. Default: 1 month, or 1.")
    max_lag: int = option(whole(1, 1000), "The most steps to look ahead.", 12)
    min_gap: int | None = option(
        whole(0, 10**9), "Count entities with B at least so many steps after A."
    )
    max_gap: int | None = option(
        whole(0, 10**9), "Count entities with B at most so many steps after A."
    )
    min_support: Share | None = option(SUPPORT, "The least share of entity-periods with A, then B.")
    min_count: int = option(whole(1), "The least number of those.", 5)
    min_confidence: Share = option(CONFIDENCE, "The least share of A that B follows.", 0.0)
    min_lift: Share | None = option(NUMBER, "The least lift.")
    repurchase: bool = option(
        SWITCH, "List the rules 'A, then A again' in place of the others.", False
    )


@dataclass
class Refreshing(Options):
    source: Any = option(SOURCE, "Read this in place of the stored source.")

"""The options of the verbs that read a source and mine it."""

from dataclasses import dataclass
from typing import Any

from sqlmine.options import SOURCE, SWITCH, Options, choice, option, share, text, whole
from sqlmine.thresholds import Share

SUPPORT = share(allow_zero=False, count_option="min_count")
CONFIDENCE = share(allow_zero=True)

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
class Reading(Options):
    """Where the transactions are."""

    source: Any = option(
        SOURCE, "A table, a view, a file, a DuckDB relation or a data frame.", positional=True
    )
    query: str | None = option(text("SQL"), "A SELECT to read, in place of a source.")
    where: str | None = option(text("SQL"), "A condition on the source's rows.")
    transaction: str | None = option(text("COLUMN"), "The column that identifies a transaction.")
    item: str | None = option(text("COLUMN"), "The column that holds the item.")


@dataclass
class Storing(Options):
    name: str | None = option(
        text("NAME"), "Names the result and its views. Default: the table's or the file's name."
    )
    materialize: bool = option(SWITCH, "Publish tables in place of views.", False)

    def stored(self) -> dict[str, Any]:
        """The options to mine with again. The name and the source are stored beside them."""
        beside = ("name", "source", "query")
        return {name: value for name, value in self.given().items() if name not in beside}


@dataclass
class Thresholds(Options):
    min_support: Share | None = option(
        SUPPORT, "The least share of transactions that hold a rule's items: 0.01 or 1%."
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
        choice("auto", "masks", "bitmaps"), "How to count; it never changes the result.", "auto"
    )


@dataclass
class Sizes(Options):
    max_length: int | None = option(whole(1), "The most items in an itemset or a rule.")
    max_consequent: int = option(whole(1), "The most items in a consequent.", 1)


@dataclass
class Mining(Limits, Storing, Sizes, Thresholds, Reading):
    """The options of `mine`."""


@dataclass
class Refreshing(Options):
    source: Any = option(SOURCE, "Read this in place of the stored source.")

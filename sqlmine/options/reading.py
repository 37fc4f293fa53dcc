"""The options that say how a source is read."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlmine.options.declaring import Options, option, part
from sqlmine.options.value_types import (
    BINS,
    CHARACTER,
    COLUMN_OR_NONE,
    COLUMNS,
    LABEL,
    LOOKUP,
    SOURCE,
    SWITCH,
    choice,
    several,
    text,
    whole,
)

Layout = Literal["long", "baskets", "flags", "attributes"]
DecimalMark = Literal[".", ","]


@dataclass(frozen=True)
class FileOptions(Options):
    HEADING = "Text files and workbooks"

    sheet: str | None = option(text("NAME"), "The sheet of a workbook that has several.")
    encoding: str | None = option(
        text("NAME"), "A text file's encoding, such as cp1250. Default: detected."
    )
    delimiter: str | None = option(CHARACTER, "What parts a text file's cells. Default: detected.")
    header: bool | None = option(SWITCH, "Whether a file names its columns. Default: detected.")
    skip_rows: int | None = option(whole(0), "Lines above a file's table. Default: detected.")
    time_format: str | None = option(text("FORMAT"), "How times in text read, such as %d/%m/%Y.")
    decimal: DecimalMark | None = option(
        choice(DecimalMark), "The decimal mark of numbers in text. Default: detected."
    )


@dataclass(frozen=True)
class Reading(Options):
    """Where the rows are, and how they become transactions."""

    HEADING = "Reading the source"
    FIRST = ("transaction", "item")

    source: Any = option(
        SOURCE, "A table, a view, a file or a glob, - for stdin, or a data frame.", positional=True
    )
    query: str | None = option(text("SQL"), "A SELECT to read, in place of a source.")
    where: str | None = option(text("SQL"), "A condition on the source's rows.")
    transaction: list[str] | None = option(COLUMNS, "The columns that identify a transaction.")
    fill_down: bool | None = option(SWITCH, "A row with no transaction belongs to the one above.")
    columns: list[str] | None = option(COLUMNS, "The flags or attributes to use. Default: all.")
    skip_columns: list[str] | None = option(COLUMNS, "Columns that hold no items, such as a date.")
    missing: list[str] | None = option(
        several("TEXT", str | float), "Values that mean no item, such as ? or NONE."
    )
    weight: str | None = option(
        text("COLUMN"), "Whole numbers: how many times each transaction occurred."
    )
    layout: Layout | None = option(
        choice(Layout),
        "A row is one item, a list of items, a flag per item, or a record. Default: recognised.",
    )
    item: list[str] | None = option(
        COLUMNS, "The column of items. With several, items read column=value."
    )
    separator: str | None = option(
        CHARACTER, "What parts the items within one cell, or 'list' for [a, b]. Default: detected."
    )
    multiselect: list[str] | None = option(COLUMNS, "Attributes whose cells list several answers.")
    quantity: str | Literal[False] | None = option(
        COLUMN_OR_NONE,
        "Leave out the lines where it is zero or less: returns. Default: recognised.",
    )
    bins: dict[str, int | list[float]] | None = option(
        BINS,
        "For numeric attributes: a number of bins (5), cut points (25,37), or either for one "
        "column (age=25,37). Default: 4.",
    )
    label: Any = option(LABEL, "Columns, or a lookup table or file, that name coded items.")
    label_column: list[str] | None = option(COLUMNS, "The lookup's columns of names.")
    max_basket_size: int | None = option(whole(1), "Leave out transactions with more items.")
    ignore_case: bool = option(SWITCH, "Merge items that differ only in letter case.", False)
    file: FileOptions = part(FileOptions)


@dataclass(frozen=True)
class Dimensions(Options):
    """More that can be known about the lines."""

    HEADING = "Groups, customers, money and hierarchies"

    by: list[str] | None = option(COLUMNS, "Mine each group of these columns on its own.")
    customer: str | None = option(text("COLUMN"), "Who bought; each rule counts its customers.")
    value: str | None = option(text("COLUMN"), "What a line is worth; each rule adds it up.")
    hierarchy: Any = option(LOOKUP, "A table or file of item, category, department and so on.")
    level: list[str] | None = option(
        COLUMNS,
        "The hierarchy's columns to mine; 'item' is the lowest. Default: all the categories.",
    )
    across: str | None = option(
        text("COLUMN"), "Keep rules whose sides have no parent in common at this level."
    )


@dataclass(frozen=True)
class TransactionOptions(Options):
    """All that decides which transactions a source gives."""

    reading: Reading = part(Reading)
    dimensions: Dimensions = part(Dimensions)

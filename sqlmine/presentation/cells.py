"""The first rows of a table as text, for people to read."""

import math
from dataclasses import dataclass
from typing import Any

from sqlmine.results.lazy import SHOWN_ROWS, LazyTable
from sqlmine.wording import counted, printable

SHARES = ("support", "confidence", "rate")  # endings of columns that read best as percentages
HEADINGS = {"support_count": "count", "consequent_support": "base rate"}
NUMERIC_TYPES = ("INT", "DOUBLE", "DECIMAL", "FLOAT")


@dataclass(frozen=True)
class Page:
    headings: list[str]
    numeric: list[bool]
    rows: list[list[str]]
    footer: str


def first_page(table: LazyTable, rows: int = SHOWN_ROWS) -> Page:
    columns = table.shown_columns or table.columns
    values = table.head(rows).values(columns)
    total = len(values) if len(values) < rows else len(table)
    footer = counted(total, table.noun)
    return Page(
        headings=[printable(HEADINGS.get(name, name.replace("_", " "))) for name in columns],
        numeric=[any(each in table.types[name] for each in NUMERIC_TYPES) for name in columns],
        rows=[[cell(*pair) for pair in zip(columns, row, strict=True)] for row in values],
        footer=footer if total == len(values) else f"Top {len(values):,} of {footer}",
    )


def cell(column: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and not column.endswith(("_id", "item")):
        return f"{value:,}"
    if isinstance(value, float):
        return _figure(100 * value, 1) + "%" if column.endswith(SHARES) else _figure(value, 2)
    return printable(str(value))


def _figure(value: float, decimals: int) -> str:
    """With enough digits that a small figure does not read as zero."""
    if math.isfinite(value) and 0 < abs(value) < 10 ** (1 - decimals):
        return f"{value:.2g}"
    return f"{value:,.{decimals}f}"

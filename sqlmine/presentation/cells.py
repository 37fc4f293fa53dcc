"""The first rows of a table as text, for people to read."""

import math
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from sqlmine.analysis.answer import SHOWN_ROWS, Answer
from sqlmine.messages.wording import counted, printable

SHARES = (
    "support",
    "confidence",
    "rate",
    "share",
)  # endings of columns that read best as percentages
HEADINGS = {
    "rule_id": "id",
    "support_count": "count",
    "consequent_support": "base rate",
    "expected_count": "expected",
    "expected_meetings": "expected",
}
ALSO = '"also" lists more items of the theme. The figures leave them out.'
THEME_WIDTH = 80
RULE_WIDTH = 40  # within that
NUMERIC_TYPES = ("INT", "DOUBLE", "DECIMAL", "FLOAT")


@dataclass(frozen=True)
class Page:
    headings: list[str]
    numeric: list[bool]
    rows: list[list[str]]
    footer: list[str]
    width: int | None = None  # the most that it should take


def first_page(table: Answer, rows: int = SHOWN_ROWS) -> Page:
    columns = table.shown_columns or table.columns
    values = table.head(rows).values(columns)
    total = len(values) if len(values) < rows else table.count()
    count = counted(total, table.noun)
    page = Page(
        headings=[printable(HEADINGS.get(name, name.replace("_", " "))) for name in columns],
        numeric=[any(each in table.types[name] for each in NUMERIC_TYPES) for name in columns],
        rows=[[cell(*pair) for pair in zip(columns, row, strict=True)] for row in values],
        footer=[count if total == len(values) else f"Top {len(values):,} of {count}"],
    )
    if table.legend and values:
        page.footer.append(table.legend)
    if table.theme_items is not None:
        others = [table.theme_items[row[columns.index("rule_id")]] for row in values]
        page = _with_themes(page, columns.index("antecedent"), others)
    if table.marks_weak_rules:
        _mark_weak_rules(page, [row[columns.index("lift")] for row in values])
    page.footer.extend(map(printable, table.notes))
    return page


def _with_themes(page: Page, place: int, themes: list[list[str]]) -> Page:
    """The two sides of each rule in one cell, with the other items of its theme below them."""
    rows = []
    for row, others in zip(page.rows, themes, strict=True):
        antecedent, consequent = row[place : place + 2]
        text = f"{antecedent} => {consequent}"
        if len(text) > RULE_WIDTH:
            text = f"{antecedent}\n  => {consequent}"
        if others:
            text += f"\n  also {_some_of(others)}"
        rows.append([*row[:place], text, *row[place + 2 :]])
    headings = [*page.headings[:place], "antecedent => consequent", *page.headings[place + 2 :]]
    numeric = [*page.numeric[:place], *page.numeric[place + 1 :]]
    footer = page.footer + [ALSO] * any(themes)
    return Page(headings, numeric, rows, footer, THEME_WIDTH)


def _some_of(labels: list[str]) -> str:
    """As many as fit on a line, and at least one."""
    ends = accumulate(len(label) + len(", ") for label in labels)
    shown = max(1, sum(end <= RULE_WIDTH - len("  also ") for end in ends))
    more = f" +{len(labels) - shown}" * (shown < len(labels))
    return printable(", ".join(labels[:shown])) + more


def _mark_weak_rules(page: Page, lifts: list[float]) -> None:
    if any(lift <= 1 for lift in lifts):
        page.headings.append("")
        page.numeric.append(False)
        for row, lift in zip(page.rows, lifts, strict=True):
            row.append("!" if lift <= 1 else "")
        page.footer.append("! The rule does no better than its base rate.")


def cell(column: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and not (
        column.endswith(("_id", "item", "transaction")) or column.startswith("group_")
    ):
        return f"{value:,}"
    if isinstance(value, float):
        return _figure(100 * value, 1) + "%" if column.endswith(SHARES) else _figure(value, 2)
    return printable(str(value))


def _figure(value: float, decimals: int) -> str:
    """With enough digits that a small figure does not read as zero."""
    if math.isfinite(value) and 0 < abs(value) < 10 ** (1 - decimals):
        return f"{value:.2g}"
    return f"{value:,.{decimals}f}"

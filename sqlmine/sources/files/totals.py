"""Telling a last line of totals from a record that only looks like one."""

import re
from dataclasses import replace
from itertools import zip_longest

from sqlmine.engines.base import Engine
from sqlmine.sources.rows import Rows
from sqlmine.sources.vocabulary import NUMBER, role_of
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql, filtered

ROUNDING = 0.001  # a sheet shows rounded cells, and adds up the exact ones


def without_totals(
    engine: Engine, rows: Rows, names: list[str], last: list[str], others: list[list[str]]
) -> Rows:
    """`last` holds the cells of the last line, and `others` those of the first few."""
    cells = dict(zip(names, last + [""] * len(names), strict=False))
    label = next((name for name in names if cells[name]), "")
    line = f"the last line of {rows.description}"
    if role_of(word := cells.get(label, "")) == "total":
        marks = [(label, word)]
        line += f", which starts with {word!r}"
        del cells[label]
    elif _stands_out(last, [row for row in others if row]):
        marks = [(name, cells[name]) for name in names]
        line += ", which adds up the others"
    else:
        return rows
    is_last = expression("sources/files/same_cells", cells=marks)
    if _are_totals(engine, rows.relation, is_last, cells):
        others_only = filtered(rows.relation, [bind_text("NOT ($last)", last=is_last)])
        return replace(rows, relation=others_only, notes=[*rows.notes, f"Left out {line}."])
    kept = [f"Kept {line}: it does not add up the others."] * (label not in cells)
    return replace(rows, notes=rows.notes + kept)


def _stands_out(last: list[str], others: list[list[str]]) -> bool:
    """It holds only new numbers; and a gap where the others have none, unless they are flags."""
    columns = list(zip(last, zip_longest(*others, fillvalue=""), strict=False))
    are_new = all(NUMBER.fullmatch(cell) and cell not in above for cell, above in columns if cell)
    has_gap = any(not cell and all(above) for cell, above in columns)
    are_flags = all({*above} <= {"", "0", "1"} for _, above in columns)
    return len(others) > 1 and are_new and (has_gap or are_flags)


def _are_totals(engine: Engine, rows: Sql, is_last: Sql, cells: dict[str, str]) -> bool:
    """The numbers among the `cells` must sum up the other rows."""
    select = bind("sources/files/column_totals", rows=rows, is_last=is_last, cells=cells.items())
    namesakes, *columns = engine.row(select)
    if namesakes > 1:
        return False
    filled = [pair for pair in zip(cells.values(), columns, strict=True) if pair[0]]
    if not filled:  # the sums are missing, if there was anything to add up
        return any(total is not None for *_, total in columns)
    has_total = False
    for cell, (recurs, count, distinct, *sums) in filled:
        if _reads_as(cell, sums if any(sums) else [count]):
            has_total = True
        elif re.search(r"\d", cell):  # beside a total, a ratio or a count is no surprise
            is_ratio = re.search(r"%|[.,]\d*[1-9]", cell)
            means = [each and each / count for each in sums]
            if not (is_ratio or _reads_as(cell, [count, distinct, *means])):
                return False
        elif recurs:
            return False
    return has_total


def _reads_as(cell: str, figures: list[float | None]) -> bool:
    """With either decimal mark, and to the digits that it shows."""
    digits = re.sub(r"[^-\d.,]", "", cell)
    for text in (digits.replace(",", ""), digits.replace(".", "").replace(",", ".")):
        if re.fullmatch(r"-?\d+(\.\d*)?", text):
            half_unit = 0.5 * 10 ** -len(text.partition(".")[2])
            for figure in (each for each in figures if each is not None):
                if abs(float(text) - figure) <= max(half_unit, ROUNDING * abs(figure)):
                    return True
    return False

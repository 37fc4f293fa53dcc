"""Telling the lines above a text file's data from the data."""

import re
from collections.abc import Iterable
from itertools import chain, zip_longest

from sqlmine.options.reading import Reading
from sqlmine.sources.evidence import Column
from sqlmine.sources.vocabulary import SEPARATORS, is_heading, names_id, pattern_of

MOST_TITLE_ROWS = 10
MOST_JUDGED = 100  # columns

Cells = list[str]


def title_rows(numbered: dict[int, Cells]) -> int:
    """The first rows are a title if they are set off by a blank line, or sit above a header."""
    lines, rows = list(numbered), list(numbered.values())
    gaps = [at for at in range(1, len(rows)) if lines[at] > lines[at - 1] + 1]
    for start in range(min(MOST_TITLE_ROWS, len(rows) - 2), 0, -1):
        title, (first, *body) = [list(filter(None, row)) for row in rows[:start]], rows[start:]
        if all(re.match(r"[#%](\s|$)|sep=", row[0]) for row in title):
            return start
        width = sum(map(bool, first))
        widest = max(
            len(cells) + (not row[0] and bool(cells[1:]))
            for cells, row in zip(title, rows, strict=False)
        )
        if widest >= max(2, width) or recurs(chain(*title), rows[start:]):
            continue
        is_full = width > 1 and all(first[not first[0] :][:width])
        is_even = sum(len(row) != len(first) for row in body) <= max(1, len(body) / 20)
        is_set_off = start in gaps and len(gaps) < len(rows) / 4 + 1 and " " in title[0][0]
        if is_set_off or (
            is_full and is_even and not recurs(first, [r for r in body if r != first])
        ):
            return start
    return 0


def is_header(first: Cells, body: list[Cells], reading: Reading, *, is_even: bool) -> bool | None:
    """A header is unlike the rows below it. None: it is one, unless they are baskets."""
    asked = {name.casefold() for name in chain(reading.transaction or [], reading.item or [])}
    names, body = list(filter(None, first)), [row for row in body if row != first]
    is_count = is_even and names[2:] and names == [str(place) for place in range(len(names))]
    is_new = not recurs(names, body)
    if asked & {*map(str.casefold, names)} or is_count:
        return True
    if all(map(is_heading, names)) and (is_new or names[1:]):
        return True
    above = list(zip(columns_of([first]), columns_of(body), strict=False))[:MOST_JUDGED]
    if (
        is_even
        and len(body) > 1
        and names[2:]
        and all(c.counts.keys() <= {*top.cells} for top, c in above)
    ):
        return True  # each cell repeats its heading, or is blank
    tops = above if is_even else above[:1] if is_new else []
    if any(_heads(top, column) and not recurs(top.cells, body) for top, column in tops):
        return True

    news = [
        top.cells[0] not in c.cells for top, c in above if len(set(c.cells)) < min(4, len(body) / 2)
    ]
    if is_even and sum(news) > min(len(first), MOST_JUDGED) / 2:  # such as codes above flags
        return True
    is_data = any(
        (top.is_code or top.is_number or top.is_time)
        and not column.noes
        and pattern_of(top.cells[0]) in map(pattern_of, column.counts)
        for top, column in above
    )
    if (
        is_data
        or not is_new
        or (not first[1:] and re.search(rf"[\t{SEPARATORS}]|^[\[({{]", first[0]))
    ):
        return False
    is_full = is_even and len(names) == len(first) and len(body) > 20
    has_run = any(is_run(first[:end]) for end in range(2, len(first[:MOST_JUDGED]) + 1))
    return is_full or not first[0] or has_run or any(map(is_heading, names)) or None


def _heads(top: Column, column: Column) -> bool:
    """Whether it is a word above numbers, dates or ids."""
    has_digits = column.is_number or column.is_time or (column.is_code and column.is_unique)
    return has_digits and column.filled > 1 and top.mostly(re.compile(r"\D+").fullmatch)


def is_run(header: Cells) -> bool:
    """Such as `id, Item 1, Item 2`."""
    return (
        len(header) > 1
        and "0" in pattern_of(header[-1])
        and len({*map(pattern_of, header[-2:])}) == 1
    )


def lines_of_units(header: Cells, body: list[Cells]) -> int:
    """One that has a dash where the others have a numeric id, and no data."""
    if len(body) < 3 or not header or body[0][0] != "-":
        return 0
    first, *others = body
    has_data = recurs(first, others) or any(column.is_number for column in columns_of([first]))
    ids = columns_of(others)[0]
    is_id = names_id(header[0]) or ids.is_in_runs or ids.counts_up
    return int(ids.is_number and is_id and not has_data)


def recurs(values: Iterable[str], rows: list[Cells]) -> bool:
    wanted = set(values) - {""}
    return any(not wanted.isdisjoint(row) for row in rows)


def columns_of(rows: list[Cells]) -> list[Column]:
    return [Column("", cells) for cells in zip_longest(*rows, fillvalue="")]

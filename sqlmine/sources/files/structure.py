"""Cutting a text file into cells, by its first lines. What the cells mean is decided later.

The engine's own sniffer drops rows and changes codes, so it is given every detail instead.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain, repeat

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.sources.basket_signs import MOST_BESIDE, basket_signs, before_items, mingling
from sqlmine.sources.evidence import Column
from sqlmine.sources.files.headers import (
    Cells,
    columns_of,
    is_header,
    is_run,
    lines_of_units,
    recurs,
    title_rows,
)
from sqlmine.sources.vocabulary import LIST_IN_TEXT

DELIMITERS = "\t;|,"  # where two fit equally, the earlier is less likely to be part of a value
WHOLE_LINE = "\x01"  # a delimiter that no line has
ID_AND_COLON = rf'([^:"{DELIMITERS}]*\d) *:(?:\s|$)'  # as in `T1: milk, bread`
ID_AND_SPACE = r"([A-Za-z#]*\d+) +"  # as in `T1 milk, bread`


@dataclass(frozen=True)
class FileStructure:
    delimiter: str
    skipped: int  # lines above the header, or above the data if there is none
    header_lines: int  # with a line of units
    names: list[str]
    rest: str | None = None  # the column for a list of the remaining cells, if lines vary in length
    after_id: str | None = None  # what follows the first cell, in place of a delimiter
    is_header_in_doubt: bool = False  # under another layout, it would be judged the other way


def find_structure(lines: list[str], name: str, reading: Reading) -> FileStructure:
    csv.field_size_limit(max(csv.field_size_limit(), sum(map(len, lines))))
    start = reading.file.skip_rows or 0
    lines = lines[start:]
    allows_baskets = reading.layout in (None, "baskets") and not (reading.columns or reading.bins)
    if allows_baskets and (typed := _after_typed_ids(lines, name, reading)):
        return replace(typed, skipped=start)
    delimiter = _delimiter(lines, name, reading)
    numbered = parsed(lines, delimiter)
    if not numbered:
        raise SqlmineError(f"{name} holds no rows.")
    title = title_rows(numbered) if reading.file.skip_rows is None else 0
    skipped, (first, *body) = start + list(numbered)[title], list(numbered.values())[title:]
    if (
        first[1:]
        and {len(row) - 1 for row in body} == {len(first)}
        and columns_of(body)[0].counts_up
    ):
        first = ["", *first]  # R's `write.table` gives its row names no heading
    rows, is_spaced = [first, *body], delimiter == " "
    misfits = sum(len(row) != len(first) for row in body)
    is_asked = reading.layout == "baskets" and not (reading.item or reading.skip_columns)
    are_baskets = allows_baskets and (
        is_asked
        or is_spaced
        or not body
        or misfits > (0 if len(rows) < 6 else max(1, len(rows) / 20))
        or any(basket_signs(rows))
    )
    verdict = reading.file.header
    if verdict is None:
        verdict = is_header(first, body, reading, is_even=not (misfits or is_spaced))
    has_header = not are_baskets if verdict is None else verdict
    header, data = (first, body) if has_header else ([], rows)
    header_lines = has_header + lines_of_units(header, body)
    table = FileStructure(
        delimiter,
        skipped,
        header_lines,
        _names(header, len(first)),
        is_header_in_doubt=verdict is None,
    )
    if delimiter == WHOLE_LINE or not (
        are_baskets and _may_have_any_length(header, data, is_spaced, is_asked)
    ):
        return table
    if not is_asked and _is_tagged(data):
        raise SqlmineError(
            f"The lines of {name} are of several kinds, each with a tag such as {data[-1][0]!r}. "
            "sqlmine does not read that format: save it with one basket, or one item, on each line."
        )
    leading = _leading_cells(header, data, reading)
    *names, rest = _names(header, leading + 1)
    return replace(table, names=names, rest=rest if header[leading:] == [rest] else "items")


def _may_have_any_length(header: Cells, rows: list[Cells], is_spaced: bool, is_asked: bool) -> bool:
    """Whether a line may have any number of cells, given that they look like baskets."""
    widths = {len(row) for row in [header, *rows] if row}
    if header:  # there are short lines under `Item 1, Item 2`, and long ones under `id, items`
        overflows = max(widths) > len(header) and (
            any(basket_signs(rows)) or columns_of(rows)[0].is_unique
        )
        return len(widths) > 1 and (is_run(header) or overflows)
    is_long = 1 < max(widths) <= MOST_BESIDE and columns_of(rows)[0].is_in_runs
    are_sets = sum(len(set(row)) < len(row) for row in rows) <= len(rows) / 2
    return len(widths) > 1 or is_asked or (is_spaced and are_sets and not is_long)


def _after_typed_ids(lines: list[str], name: str, reading: Reading) -> FileStructure | None:
    """If each line is a new id, a colon or a space, and then items. A header may come first."""
    filled = [line for line in lines if line.strip()]
    for mark, pattern in ((":", ID_AND_COLON), (" ", ID_AND_SPACE)):
        found = [re.match(pattern, line) for line in filled]
        has_header = bool(found) and not found[0] and lines[0] == filled[0]
        ids = Column("", [each[1] if each else "" for each in found[has_header:]])
        items = [line[each.end() :] for line, each in zip(filled, found, strict=True) if each]
        if ids.is_unique and ids.gaps <= ids.filled / 20:  # a line with none is an error
            delimiter = _delimiter(items, name, reading)
            numbers = Column("", [re.sub(r"\D", "", cell) for cell in ids.counts])
            is_ragged = len({len(row) for row in parsed(items, delimiter).values()}) > 1
            if mark == ":" or (
                delimiter != " " and numbers.counts_up and is_ragged and ids.filled > 3
            ):
                return FileStructure(delimiter, 0, has_header, ["column1"], "items", mark)
    return None


def cells_of(line: str, delimiter: str) -> Cells:
    return next(iter(parsed([line], delimiter).values()), [])


def parsed(lines: list[str], delimiter: str) -> dict[int, Cells]:
    """The rows that hold anything, by the number of lines above them."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, line = {}, 0
    for cells in reader:
        if any(cells := [cell.strip() for cell in cells if cell or delimiter != " "]):
            rows[line] = cells
        line = reader.line_num
    if len(rows) == 1 < len(lines) and lines[0].count('"') and "\n" in "".join(rows.get(0, [])):
        return {at: cells for at, text in enumerate(lines) if (cells := cells_of(text, delimiter))}
    return rows


def _delimiter(lines: list[str], name: str, reading: Reading) -> str:
    """The one that splits the most lines, and the most evenly. Spaces are the last resort."""
    if given := reading.file.delimiter:
        if len(given) != 1 or given in '"\n':
            raise SqlmineError(f"{spell('delimiter')} must be one character, and not a quote.")
        return given
    lines = [line for line in lines if line.strip() and not line.startswith(("# ", "% "))]
    whole = Column("", [line.strip() for line in lines[1:] or lines])
    if whole.mostly(LIST_IN_TEXT.fullmatch) and not whole.mostly(
        re.compile(r".*[])}]\W*[\[({]").match
    ):
        return WHOLE_LINE

    def fit(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in parsed(lines, delimiter).values() if row[1:])
        return widths.total(), max(widths.values(), default=0)

    fits = {each: fit(each) for each in DELIMITERS if any(each in line for line in lines)}
    best = max(fits, key=fits.__getitem__, default=",")
    if fits and fits[best][0] > len(lines) / 20:
        return best
    rows = list(parsed(lines, " ").values())
    words = Column("", list(chain.from_iterable(rows)))
    are_lists = (
        words.is_code
        or words.filled > 3 * len(rows)
        or mingling(rows) >= 1 / 3
        or ".dat" in name.lower()
    )
    return " " if words.is_whole or (words.filled > len(rows) and are_lists) else best


def _leading_cells(header: Cells, rows: list[Cells], reading: Reading) -> int:
    """How many cells stand before the items, by the options or else by the data."""
    options = chain(reading.transaction or [], reading.skip_columns or [], [reading.weight or ""])
    named = {*map(str.casefold, options)}
    places = [
        at for at, name in enumerate(_names(header, MOST_BESIDE), 1) if name.casefold() in named
    ]
    headings = chain(header if header[1:] else [], repeat(""))
    columns = [replace(column, heading=next(headings)) for column in columns_of(rows)]
    return max([before_items(columns), *places])


def _is_tagged(rows: list[Cells]) -> bool:
    """Whether a letter or two at the start of each line says how long it is."""
    kinds = {(row[0], len(row)) for row in rows}
    tags = {tag for tag, _ in kinds}
    is_tag = len(kinds) == len(tags) > 1 and all(len(tag) < 3 and tag.isalpha() for tag in tags)
    return is_tag and len(rows) > 3 * len(tags) and not recurs(tags, [row[1:] for row in rows])


def _names(header: Cells, count: int) -> list[str]:
    """Names for so many columns, distinct whatever their letter case."""
    names: dict[str, str] = {}
    for place, cell in zip(range(1, count + 1), chain(header, [""] * count), strict=False):
        name = cell or f"column{place}"
        while name.lower() in names:
            name += f"_{place}"
        names[name.lower()] = name
    return list(names.values())

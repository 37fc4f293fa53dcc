"""Working out a text file's structure from its first lines.

The engine's own sniffer drops rows and changes codes, so it is given every detail instead.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, combinations

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.sources.vocabulary import is_heading, is_number, is_numbered, names_id

DELIMITERS = "\t;|,"  # where two fit equally, the earlier is less likely to be part of a value
MOST_TITLE_ROWS = 10
ID_AND_COLON = re.compile(rf'[^:"{DELIMITERS}]*\d *:(?=\s|$)')  # as in `T1: milk, bread`

Cells = list[str]


@dataclass(frozen=True)
class ParsedLine:
    line: int  # the lines above it
    cells: Cells

    @property
    def filled(self) -> Cells:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class FileStructure:
    delimiter: str
    skipped: int  # lines above the header, or above the data if there is none
    has_header: bool
    names: list[str]  # empty if each line is a basket of any length
    id_name: str | None = None  # if such a line starts with an id
    has_colon: bool = False  # after that id, in place of a delimiter
    has_units: bool = False  # in a line below the header


def find_structure(lines: list[str], name: str, reading: Reading, default: str) -> FileStructure:
    csv.field_size_limit(max(csv.field_size_limit(), sum(map(len, lines))))
    has_colon = reading.layout in (None, "baskets") and _has_colons(lines[reading.file.skip_rows :])
    items = [line.partition(":")[2] for line in lines] if has_colon else lines
    delimiter = reading.file.delimiter or _delimiter(items, default)
    if len(delimiter) != 1 or delimiter in '"\n':
        raise SqlmineError(f"{spell('delimiter')} must be one character, and not a quote.")
    rows = [row for row in _parsed(lines, delimiter) if row.line >= (reading.file.skip_rows or 0)]
    rows = [row for row in rows if row.filled]
    if not rows:
        raise SqlmineError(f"{name} holds no rows.")
    if has_colon:
        return FileStructure(delimiter, rows[0].line, False, [], "column1", has_colon=True)
    if reading.file.skip_rows is None:
        rows = _below_title(rows)
    first, body = rows[0], rows[1:]
    if _holds_baskets(first, body, delimiter, reading):
        has_header = (
            _is_basket_header(first, body) if reading.file.header is None else reading.file.header
        )
        has_id = delimiter != " " and _has_id(
            first if has_header else None, body if has_header else rows
        )
        id_name = (has_header and first.cells[0]) or "column1"
        return FileStructure(delimiter, first.line, has_header, [], id_name if has_id else None)
    has_header = (
        _is_header(first, body, reading) if reading.file.header is None else reading.file.header
    )
    names = _column_names(first.cells if has_header else [""] * len(first.cells))
    has_units = has_header and _is_units(first, body)
    return FileStructure(delimiter, first.line, has_header, names, has_units=has_units)


def cells_of(line: str, delimiter: str) -> Cells:
    return _parsed([line], delimiter)[0].cells


def _has_colons(lines: list[str]) -> bool:
    ids = [ID_AND_COLON.match(line) for line in lines if line.strip()]
    return all(ids) and len({each[0] for each in ids if each}) == len(ids) > 1


def _parsed(lines: list[str], delimiter: str) -> list[ParsedLine]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 0
    for cells in reader:
        rows.append(ParsedLine(line, [cell.strip() for cell in cells]))
        line = reader.line_num
    return rows


def _delimiter(lines: list[str], default: str) -> str:
    """The one that splits the most lines, and the most evenly."""

    def fit(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row.cells) for row in _parsed(lines, delimiter) if len(row.cells) > 1)
        return widths.total(), max(widths.values(), default=0)

    present = [each for each in DELIMITERS if any(each in line for line in lines)]
    fits = {each: fit(each) for each in present}
    best = max(fits, key=fits.__getitem__, default=default)
    if present and fits[best][0]:
        return best
    only_numbers = all(word.isdigit() for line in lines for word in line.split())
    return " " if only_numbers else default


def _below_title(rows: list[ParsedLine]) -> list[ParsedLine]:
    """Skips the first rows if they are set off by a blank line, or sit above a header."""
    gaps = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    for start in range(min(MOST_TITLE_ROWS, len(rows) - 2), 0, -1):
        title, first, body = rows[:start], rows[start], rows[start + 1 :]
        if _recurs([row.filled for row in title], rows[start:]):
            continue
        is_narrow = all(len(row.filled) < max(2, len(first.filled)) for row in title)
        on_table = _is_full(first) and _is_even([first, *body]) and _is_novel(first, body)
        is_prose = all(row.cells[0].startswith(("# ", "sep=")) for row in title)
        is_set_off = start in gaps and len(gaps) < len(rows) / 4 + 1 and is_narrow
        if is_prose or (is_narrow and on_table) or (is_set_off and " " in title[0].filled[0]):
            return rows[start:]
    return rows


def _holds_baskets(
    first: ParsedLine, body: list[ParsedLine], delimiter: str, reading: Reading
) -> bool:
    """Whether a line is a list of items, as opposed to a row of columns with names."""
    if reading.layout not in (None, "baskets") or any(
        (reading.item, reading.columns, reading.weight, reading.bins)
    ):
        return False
    rows = [first, *body]
    if max(len(row.filled) for row in rows) == 1:
        return False
    if not body and not any(map(is_heading, first.filled)):
        return True
    if _is_basket_header(first, body):
        return True
    if not _is_even(rows) and (reading.layout == "baskets" or not _is_novel(first, body)):
        return True
    if _is_header(first, body, reading) and any(map(is_heading, first.filled)):
        return False
    if reading.layout == "baskets" or (delimiter == " " and not reading.file.delimiter):
        return True
    if _is_even(rows) and _is_full(first) and _is_novel(first, body) and not _shares_values(body):
        return False
    lengths = Counter(len(row.filled) for row in rows)
    is_packed = all(row.cells[: len(row.filled)] == row.filled for row in rows)
    is_ragged = len(rows) - max(lengths.values()) > len(rows) / 20
    if _is_even(rows) and _is_novel(first, body) and len(body) > 20:
        return False
    is_coded_pair = len(first.cells) == 2 and is_number(rows[-1].cells[0])  # an id and an item
    return is_packed and (is_ragged or (not is_coded_pair and _shares_values(rows)))


def _is_header(first: ParsedLine, body: list[ParsedLine], reading: Reading) -> bool:
    asked = {name.casefold() for name in chain(reading.transaction or [], reading.item or [])}
    if asked & {cell.casefold() for cell in first.cells} or all(map(is_heading, first.filled)):
        return True
    if len(first.cells) == 1:  # a heading is one word or two; a basket has separators
        return _is_novel(first, body) and not any(mark in first.cells[0] for mark in DELIMITERS)
    is_data = len(first.cells) == 2 and is_number(first.cells[0])
    return not is_data and (any(map(is_heading, first.filled)) or _is_novel(first, body))


def _is_units(header: ParsedLine, body: list[ParsedLine]) -> bool:
    """Whether the first row has a dash where the others have a numeric id, and no data."""
    if len(body) < 3 or body[0].line != header.line + 1 or not names_id(header.cells[0]):
        return False
    first, *others = body
    return (
        first.cells[0] == "-"
        and all(is_number(row.cells[0]) for row in others)
        and not _recurs([first.filled], others)
        and not any(map(is_number, first.filled))
    )


def _is_basket_header(first: ParsedLine, body: list[ParsedLine]) -> bool:
    """Such as `Item 1, Item 2, ...`, or `id, items` above longer rows."""
    names = first.filled[1:] if names_id(first.filled[0]) else first.filled
    overflows = sum(len(row.filled) > len(first.filled) for row in body) > len(body) / 10
    is_run = len(names) > 1 and all(map(is_numbered, names[1:])) and _shares_values(body)
    values = {cell for row in body for cell in row.cells[1:]}
    return _is_novel(first, body) and (
        (is_run and len(values) > 3 and not all(map(is_number, values - {""})))
        or (overflows and len(names) == 1 and is_heading(names[0]))
    )


def _has_id(header: ParsedLine | None, body: list[ParsedLine]) -> bool:
    """Whether the first cells are ids: each is new, and they do not look like the other cells."""
    if header:
        return not header.cells[0] or names_id(header.cells[0]) or _counts_items(body)
    firsts = [row.cells[0] for row in body]
    others = {cell for row in body for cell in row.filled[1:]}
    numbered = all(any(map(str.isdigit, first)) and ":" not in first for first in firsts)
    return len(set(firsts)) == len(firsts) > 2 and numbered and others.isdisjoint(firsts)


def _counts_items(rows: list[ParsedLine]) -> bool:
    return all(row.cells[0] == str(len(row.filled) - 1) for row in rows)


def _is_full(row: ParsedLine) -> bool:
    """All its cells are filled, but for an unnamed index and trailing delimiters."""
    cells = row.cells[not row.cells[0] :]
    return len(row.filled) > 1 and cells[: len(row.filled)] == row.filled


def _is_even(rows: list[ParsedLine]) -> bool:
    return sum(len(row.cells) != len(rows[0].cells) for row in rows) <= max(1, len(rows) / 20)


def _is_novel(row: ParsedLine, body: list[ParsedLine]) -> bool:
    return not _recurs([row.filled], [other for other in body if other.cells != row.cells])


def _recurs(values: list[Cells], rows: list[ParsedLine]) -> bool:
    wanted = set(chain.from_iterable(values))
    return any(not wanted.isdisjoint(row.cells) for row in rows)


def _shares_values(rows: list[ParsedLine]) -> bool:
    """Whether neighbouring columns draw on one vocabulary, and no row repeats a value."""
    if sum(len(set(row.filled)) < len(row.filled) for row in rows) > len(rows) / 10:
        return False
    columns = [{row.cells[at] for row in rows if at < len(row.cells)} - {""} for at in range(3)]
    return any(len(a & b) > min(len(a), len(b)) / 4 for a, b in combinations(columns, 2))


def _column_names(cells: Cells) -> list[str]:
    """Names for all the columns, distinct whatever their letter case."""
    names: dict[str, str] = {}
    for place, cell in enumerate(cells, 1):
        name = cell or f"column{place}"
        while name.lower() in names:
            name += f"_{place}"
        names[name.lower()] = name
    return list(names.values())

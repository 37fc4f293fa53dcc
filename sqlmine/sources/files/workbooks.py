"""A sheet of a workbook, as CSV."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

lazy from python_calamine import CalamineError, CalamineWorkbook, CellError

from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import known_spelling
from sqlmine.messages.wording import listing, spell
from sqlmine.options.reading import Reading
from sqlmine.sources.binning import number_text
from sqlmine.sources.files.sheet_xml import is_open_document, merged_in_ods, valueless_cells


@dataclass(frozen=True)
class Fault:
    """A cell with no usable value. It is blank in the CSV, where it has this row and column, from 0."""

    row: int
    column: int
    is_in_last_row: bool
    message: str


def is_workbook(path: Path) -> bool:
    """By its first bytes, as exports often have the wrong extension."""
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip, or a compound file


def sheet_to_csv(path: Path, reading: Reading, target: Path) -> tuple[str, list[Fault]]:
    """Returns the name of the sheet, and its faults in the order of their rows."""

    sheet = reading.file.sheet
    try:
        with path.open("rb") as content:
            workbook = CalamineWorkbook.from_filelike(content)
        names = workbook.sheet_names
        wanted = (
            names if sheet is None else [known_spelling("sheet", sheet, names, f" in {path.name}")]
        )
        is_ods = is_open_document(path)  # whose merged cells the reader does not give
        sheets = [workbook.get_sheet_by_name(name, load_merged_cells=not is_ods) for name in wanted]
    except (CalamineError, OSError) as error:
        raise SqlmineError(f"Cannot read {path.name} as a workbook: {error}") from error
    filled = [each for each in sheets if each.height and each.width]
    if not filled:
        raise SqlmineError(f"{path.name} holds no rows.")
    filled = [each for each in filled if each.width > 1] or filled  # one column is a note
    if len(filled) > 1:
        raise SqlmineError(
            f"{path.name} has several sheets: {listing(each.name for each in filled)}. "
            f"Choose one, as in {spell('sheet', filled[0].name)}."
        )
    [chosen] = filled
    left, bottom = (chosen.start or (0, 0))[1], (chosen.end or (0, 0))[0]
    errors = valueless_cells(path, chosen.name)
    merged = merged_in_ods(path, chosen.name) if is_ods else chosen.merged_cell_ranges
    continued = {  # a merged cell holds its value in its first row only
        (row, column)
        for (top, column), (last, _) in merged
        for row in range(top + 1, min(last, bottom) + 1)
    }
    above: list[Any] = []
    with target.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        rows: Iterator[list[Any]] = chosen.iter_rows(preserve_errors=True)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, CellError):
                    errors[row, left + column] = cell.value
                if (row, left + column) in continued:
                    cells[column] = above[column]
                elif (row, left + column) in errors:
                    cells[column] = ""
                elif isinstance(cell, float):
                    cells[column] = number_text(cell)
            writer.writerow(above := cells)
    where = f"{path.name} (sheet {chosen.name})"
    return chosen.name, [
        Fault(
            row,
            column - left,
            row == bottom,
            _message(f"{_letters(column)}{row + 1} of {where}", error),
        )
        for (row, column), error in sorted(errors.items())
        if error not in (reading.missing or [])
    ]


def _message(cell: str, error: str | None) -> str:
    if error is None:
        return (
            f"Cell {cell} has a formula with no stored value. Open the workbook in a spreadsheet "
            "program and save it, so that its formulas are worked out."
        )
    return f"Cell {cell} holds the error {error}. Mend it, or to read it as no value, add {spell('missing', error)}."


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)

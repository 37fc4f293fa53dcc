"""A sheet of a workbook, as CSV."""

import csv
from pathlib import Path

from sqlmine.errors import SqlmineError, listing, spelling
from sqlmine.sources.binning import number_text
from sqlmine.wording import spell


def sheet_to_csv(path: Path, sheet: str | None, target: Path) -> str:
    """Returns the name of the sheet."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_path(path)
        names = workbook.sheet_names
        wanted = names if sheet is None else [spelling("sheet", sheet, names, f" in {path.name}")]
        sheets = [workbook.get_sheet_by_name(name, load_merged_cells=False) for name in wanted]
    except (CalamineError, OSError) as error:
        raise SqlmineError(f"Cannot read {path.name}: {error}") from error
    filled = [each for each in sheets if each.height and each.width]
    if not filled:
        raise SqlmineError(f"{path.name} holds no rows.")
    filled = [each for each in filled if each.width > 1] or filled  # one column is a note
    if len(filled) > 1:
        raise SqlmineError(
            f"{path.name} has several sheets: {listing(each.name for each in filled)}. "
            f"Choose one, as in {spell('sheet', filled[0].name)}."
        )
    with target.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [number_text(cell) if isinstance(cell, float) else cell for cell in row]
            for row in filled[0].iter_rows()
        )
    return filled[0].name

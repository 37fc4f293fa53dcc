"""A sheet of a workbook, as CSV."""

from pathlib import Path

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError, listing, unknown
from sqlmine.sql import fragment
from sqlmine.wording import spell


def sheet_to_csv(engine: Engine, path: Path, sheet: str | None, target: Path) -> str:
    """Returns the name of the sheet."""
    import fastexcel

    try:
        workbook = fastexcel.read_excel(path)
        names = {name.strip().casefold(): name for name in workbook.sheet_names}
        if sheet is not None and sheet.strip().casefold() not in names:
            raise unknown("sheet", sheet, workbook.sheet_names, f" in {path.name}")
        wanted = workbook.sheet_names if sheet is None else [names[sheet.strip().casefold()]]
        # As text, or a late `C536379` in a column of numbers would be lost.
        sheets = [workbook.load_sheet(name, header_row=None, dtypes="string") for name in wanted]
    except fastexcel.FastExcelError as error:
        raise SqlmineError(f"Cannot read {path.name}: {str(error).splitlines()[0]}") from error
    filled = [each for each in sheets if each.height and each.width]
    if not filled:
        raise SqlmineError(f"{path.name} holds no rows.")
    filled = [each for each in filled if each.width > 1] or filled  # one column is a note
    if len(filled) > 1:
        raise SqlmineError(
            f"{path.name} has several sheets: {listing(each.name for each in filled)}. "
            f"Choose one, as in {spell('sheet', filled[0].name)}."
        )
    with engine.registered(filled[0]) as cells:
        copy = "COPY (SELECT * FROM $cells) TO $target (FORMAT csv, HEADER false)"
        engine.execute(fragment(copy, cells=cells, target=str(target)))
    return filled[0].name

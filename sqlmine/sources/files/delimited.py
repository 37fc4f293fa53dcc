"""Reading CSV, TSV and basket-per-line text."""

from dataclasses import replace
from pathlib import Path

from sqlmine.engines.base import Engine
from sqlmine.messages.wording import all_of, counted
from sqlmine.options.reading import Reading
from sqlmine.sources.files.decoding import Decoded
from sqlmine.sources.files.structure import (
    WHOLE_LINE,
    FileStructure,
    cells_of,
    find_structure,
    parsed,
)
from sqlmine.sources.files.totals import without_totals
from sqlmine.sources.files.workbooks import Fault
from sqlmine.sources.rows import Rows
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier

LONGEST_LINE = 2**24  # bytes
FEW_COLUMNS = 100  # with more, planning the quick way to trim takes longer than it saves


def read_delimited(
    engine: Engine, decoded: Decoded, name: str, reading: Reading, faults: list[Fault]
) -> Rows:
    """`faults` are those of a workbook."""
    lines = decoded.first_lines()
    structure = find_structure(lines, name, reading)
    notes = _notes(name, structure, decoded, reading)
    if structure.rest or structure.delimiter in (" ", WHOLE_LINE):
        select = _split_lines(decoded.path, name, structure)
        engine.rehearse(select)
        return Rows(select, name, True, notes=notes)
    columns = [identifier(column) for column in structure.names]
    body = parsed(lines[structure.skipped + structure.header_lines :], structure.delimiter).values()
    first = [row for row in body if len(row) == len(columns) and row != structure.names]
    headings = structure.names[:2] if structure.header_lines else []
    if any(row[0] == structure.names[0] for row in first):  # its cells repeat their headings
        headings = []
    select = bind(
        "sources/files/delimited",
        columns=columns,
        is_quick=decoded.is_ascii and len(columns) <= FEW_COLUMNS,
        headings=headings,
        path=str(decoded.path),
        skipped=structure.skipped + structure.header_lines,
        delimiter=structure.delimiter,
    )
    engine.rehearse(select)
    rows = Rows(select, name, True, bind_text("coalesce($columns) IS NULL", columns=columns), notes)
    last = cells_of(decoded.last_line(), structure.delimiter)
    others = [row for row in first if row != last]
    rows = without_totals(engine, rows, structure.names, last, others[:20])
    has_totals = rows.relation != select
    has_header = bool(structure.header_lines) if structure.is_header_in_doubt else None
    faults = [
        fault
        for fault in faults
        if fault.row >= structure.skipped and not (fault.is_in_last_row and has_totals)
    ]
    names = dict(enumerate(structure.names))
    by_column = {names[each.column]: each.message for each in faults[::-1] if each.column in names}
    return replace(
        rows, faults=by_column, first_rows=others if has_totals else first, has_header=has_header
    )


def _split_lines(path: Path, name: str, structure: FileStructure) -> Sql:
    mark, width = f"\\x{{{ord(structure.delimiter):x}}}", len(structure.names)
    return bind(
        "sources/files/ragged",
        path=str(path),
        name=name,
        skipped=structure.skipped + structure.header_lines,
        longest_line=LONGEST_LINE,
        delimiter=structure.delimiter,
        is_spaced=structure.delimiter == " ",
        after_id=structure.after_id,
        cell_pattern=f'( *"(?:[^"]|"")*" *|[^{mark}]*)(?:{mark}|$)',
        columns=list(enumerate(structure.names, 1)),
        width=width,
        rest=structure.rest,
        remaining=Sql(f"cells[{width + 1}:]" if width else "cells"),
    )


def _notes(name: str, structure: FileStructure, decoded: Decoded, reading: Reading) -> list[str]:
    """What was worked out that might be wrong."""
    findings = []
    if not decoded.encoding.startswith("utf"):
        findings.append(f"is {decoded.encoding} text")
    if structure.skipped:
        findings.append(f"has {counted(structure.skipped, 'line')} above its data")
    if structure.delimiter == " ":
        findings.append("is parted by spaces")
    if reading.file.header is None and (structure.rest or not structure.header_lines):
        findings.append("has a header" if structure.header_lines else "has no header")
    if structure.header_lines > 1:
        findings.append("has a line of units below its header")
    if structure.rest and structure.names:
        findings.append(
            f"has {counted(len(structure.names), 'cell')} before the items of each line"
        )
    return [f"Took it that {name} {all_of(findings)}."] if findings else []

"""Reading CSV, TSV and basket-per-line text."""

from itertools import chain, repeat
from pathlib import Path

from sqlmine.engines.base import Engine
from sqlmine.messages.wording import counted
from sqlmine.options.reading import Reading
from sqlmine.sources.files.decoding import Decoded
from sqlmine.sources.files.structure import FileStructure, cells_of, find_structure
from sqlmine.sources.files.totals import are_totals
from sqlmine.sources.files.workbooks import Fault
from sqlmine.sources.rows import Rows
from sqlmine.sources.vocabulary import names_total
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import identifier

SAMPLE_LINES = 500
SAMPLE_CHARACTERS = 200_000
LONGEST_LINE = 2**24  # bytes


def read_delimited(
    engine: Engine, path: Path, name: str, decoded: Decoded, reading: Reading, faults: list[Fault]
) -> Rows:
    """`path` holds the decoded text of the file `name`. `faults` are those of a workbook."""
    with path.open(encoding="utf-8", newline="\n") as text:
        lines = text.readlines(SAMPLE_CHARACTERS)[:SAMPLE_LINES]
        lines += text.readlines(1) * (len(lines) < 2)
    default = " " if ".dat" in Path(name.lower()).suffixes else ","
    structure = find_structure(lines, name, reading, default)
    shared = {
        "path": str(path),
        "skipped": structure.skipped + structure.has_header + structure.has_units,
        "delimiter": structure.delimiter,
    }
    notes = _notes(name, structure, decoded)
    faults = [fault for fault in faults if fault.row >= structure.skipped]
    if not structure.names:
        mark = f"\\x{{{ord(structure.delimiter):x}}}"
        cell = f'( *"(?:[^"]|"")*" *|[^{mark}]+)(?:{mark}|$)'
        select = bind(
            "sources/files/ragged",
            name=name,
            longest_line=LONGEST_LINE,
            id=structure.id_name,
            has_colon=structure.has_colon,
            cell_pattern=cell,
            **shared,
        )
        engine.rehearse(select)
        in_items = {"items": faults[0].message} if faults else {}
        return Rows(select, name, True, notes=notes, faults=in_items)
    columns = [identifier(column) for column in structure.names]
    headings = structure.names[:2] * structure.has_header
    rows = bind(
        "sources/files/delimited",
        columns=columns,
        headings=headings,
        **shared,
    )
    engine.rehearse(rows)
    last = cells_of(decoded.last_line, structure.delimiter)
    if last and names_total(last[0]):
        line = f"the last line of {name}, which starts with {last[0]!r}"
        if are_totals(
            engine, rows, dict(zip(structure.names, chain(last, repeat("")), strict=False))
        ):
            others = "SELECT * FROM rows WHERE $first IS DISTINCT FROM $word"
            rows = bind_text(others, rows=rows, first=columns[0], word=last[0])
            faults = [fault for fault in faults if not fault.is_in_last_row]
            notes.append(f"Left out {line}.")
        else:
            notes.append(f"Kept {line}: it does not add up the others.")
    is_blank = bind_text("coalesce($columns) IS NULL", columns=columns)
    names = dict(enumerate(structure.names))
    by_column = {names[each.column]: each.message for each in faults[::-1] if each.column in names}
    return Rows(rows, name, True, is_blank, notes, by_column)


def _notes(name: str, structure: FileStructure, decoded: Decoded) -> list[str]:
    """What was worked out that might be wrong."""
    findings = []
    if not decoded.encoding.startswith("utf"):
        findings.append(f"is {decoded.encoding} text")
    if structure.skipped:
        findings.append(f"has {counted(structure.skipped, 'line')} above its data")
    if not structure.has_header:
        findings.append("has no header")
    elif not structure.names:
        findings.append("has a header")
    if structure.has_units:
        findings.append("has a line of units below its header")
    if structure.id_name:
        findings.append("starts each basket with a cell that is not an item")
    return [f"Took it that {name} {' and '.join(findings)}."] if findings else []

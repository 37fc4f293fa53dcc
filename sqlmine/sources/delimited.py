"""Reading CSV, TSV and basket-per-line text."""

from pathlib import Path

from sqlmine.settings import Reading
from sqlmine.sources.decoding import Decoded
from sqlmine.sources.rows import Rows
from sqlmine.sources.structure import Structure, find_structure
from sqlmine.sources.vocabulary import names_total
from sqlmine.sql import fragment, identifier, nested, query
from sqlmine.wording import counted

SAMPLE_LINES = 500
SAMPLE_CHARACTERS = 200_000
LONGEST_LINE = 2**24  # bytes


def read_delimited(path: Path, name: str, decoded: Decoded, settings: Reading) -> Rows:
    """`path` holds the decoded text of the file `name`."""
    with path.open(encoding="utf-8", newline="\n") as text:
        lines = text.readlines(SAMPLE_CHARACTERS)[:SAMPLE_LINES]
        lines += text.readlines(1) * (len(lines) < 2)
    default = " " if ".dat" in Path(name.lower()).suffixes else ","
    structure = find_structure(lines, name, settings, default)
    shared = {
        "path": str(path),
        "skipped": structure.skipped + structure.has_header + structure.has_units,
        "delimiter": structure.delimiter,
    }
    notes = _notes(name, structure, decoded)
    if not structure.names:
        ids = [identifier(structure.id_name)] if structure.id_name else []
        mark = f"\\x{{{ord(structure.delimiter):x}}}"
        cell = f'( *"(?:[^"]|"")*" *|[^{mark}]+)(?:{mark}|$)'
        select = query(
            "sources/ragged",
            name=name,
            longest_line=LONGEST_LINE,
            ids=ids,
            has_id=bool(ids),
            has_colon=structure.has_colon,
            cell_pattern=cell,
            **shared,
        )
        return Rows(nested(select), name, True, notes=notes)
    columns = [identifier(column) for column in structure.names]
    headings = list(zip(columns, structure.names, strict=True))[:2] * structure.has_header
    last = decoded.last_line.partition(structure.delimiter)[0].strip(' "')
    has_totals = names_total(last) and sum(line.startswith(last) for line in lines) <= 1
    if has_totals:
        notes.append(f"Left out the last line of {name}, which starts with {last!r}.")
    select = query(
        "sources/delimited",
        totals=[(columns[0], last)] * has_totals,
        columns=columns,
        no_header=not headings,
        headings=headings,
        **shared,
    )
    is_blank = fragment("coalesce($columns) IS NULL", columns=columns)
    return Rows(nested(select), name, True, is_blank, notes)


def _notes(name: str, structure: Structure, decoded: Decoded) -> list[str]:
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

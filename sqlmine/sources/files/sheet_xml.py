"""What the workbook reader gives as blanks: formulas with no value, and merged cells in ODS."""

import re
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile, is_zipfile

Place = tuple[int, int]  # row and column, from 0
Cells = dict[Place, str | None]  # the error that a cell shows, or None if it was never worked out

_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")


def is_open_document(path: Path) -> bool:
    return _has_part(path, "content.xml")


def valueless_cells(path: Path, sheet: str) -> Cells:
    """The binary formats are written only by programs that store every value."""
    if _has_part(path, "xl/workbook.xml"):
        with ZipFile(path) as package:
            return _in_xlsx(package, sheet)
    return {
        place: cell.findtext("{*}p") or None
        for place, cell in (_ods_cells(path, sheet, "formula") if is_open_document(path) else [])
        if _attributes(cell).get("value-type") in (None, "error")
    }


def merged_in_ods(path: Path, sheet: str) -> list[tuple[Place, Place]]:
    """The top and the bottom of each."""
    return [
        ((row, column), (row + int(_attributes(cell)["number-rows-spanned"]) - 1, column))
        for (row, column), cell in _ods_cells(path, sheet, "number-rows-spanned")
    ]


def _has_part(path: Path, part: str) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as package:
        return part in package.namelist()


def _in_xlsx(package: ZipFile, sheet: str) -> Cells:
    book = ElementTree.fromstring(package.read("xl/workbook.xml"))
    links = ElementTree.fromstring(package.read("xl/_rels/workbook.xml.rels"))
    [link] = (_attributes(e)["id"] for e in book.iterfind(".//{*}sheet") if e.get("name") == sheet)
    [target] = (each.attrib["Target"] for each in links if each.get("Id") == link)
    part = target[1:] if target.startswith("/") else f"xl/{target}"
    if not _FORMULA.search(package.read(part)):
        return {}
    values: Cells = {}
    row = -1
    with package.open(part) as xml:
        for _, element in ElementTree.iterparse(xml):
            if _local(element.tag) != "row":
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                column = _column(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                if cell.find("{*}f") is not None:
                    value = cell.findtext("{*}v")
                    values[row, column] = value if value or cell.get("t") == "str" else None
            element.clear()
    # Some writers store a zero for every formula, and ask that all be worked out on loading.
    is_unworked = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
    is_unworked &= set(values.values()) == {"0"}
    return {place: None for place, value in values.items() if value is None or is_unworked}


def _ods_cells(
    path: Path, sheet: str, attribute: str
) -> Iterator[tuple[Place, ElementTree.Element]]:
    """Those that have an attribute."""
    with ZipFile(path) as package:
        content = package.read("content.xml")
    if f":{attribute}=".encode() not in content:
        return
    tables = ElementTree.fromstring(content).iterfind(".//{*}table")
    [table] = (each for each in tables if _attributes(each).get("name") == sheet)
    row = 0
    for line in table.iterfind(".//{*}table-row"):
        column = 0
        for cell in line:
            attributes = _attributes(cell)
            if attribute in attributes:
                yield (row, column), cell
            column += int(attributes.get("number-columns-repeated", 1))
        row += int(_attributes(line).get("number-rows-repeated", 1))


def _column(reference: str) -> int:
    letters = reference.rstrip("0123456789")
    return reduce(lambda number, letter: 26 * number + ord(letter) - ord("A") + 1, letters, 0) - 1


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


def _local(name: str) -> str:
    return name.rpartition("}")[2]

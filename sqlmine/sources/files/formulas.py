"""Finding the formulas of a workbook that have no value, which its reader gives as blanks."""

import re
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile, is_zipfile

# By row and column, from 0: the error that the cell shows, or None if it was never worked out.
Cells = dict[tuple[int, int], str | None]

_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")


def valueless_cells(path: Path, sheet: str) -> Cells:
    """The binary formats are written only by programs that store every value."""
    if not is_zipfile(path):
        return {}
    with ZipFile(path) as package:
        if "xl/workbook.xml" in package.namelist():
            return _in_xlsx(package, sheet)
        return _in_ods(package, sheet) if "content.xml" in package.namelist() else {}


def _in_xlsx(package: ZipFile, sheet: str) -> Cells:
    book = ElementTree.fromstring(package.read("xl/workbook.xml"))
    links = ElementTree.fromstring(package.read("xl/_rels/workbook.xml.rels"))
    [link] = (_attributes(e)["id"] for e in book.iterfind(".//{*}sheet") if e.get("name") == sheet)
    [target] = (each.attrib["Target"] for each in links if each.get("Id") == link)
    part = target[1:] if target.startswith("/") else f"xl/{target}"
    if not _FORMULA.search(package.read(part)):
        return {}
    values: dict[tuple[int, int], str | None] = {}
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


def _in_ods(package: ZipFile, sheet: str) -> Cells:
    content = package.read("content.xml")
    found: Cells = {}
    if b":formula=" not in content:
        return found
    tables = ElementTree.fromstring(content).iterfind(".//{*}table")
    [table] = (each for each in tables if _attributes(each).get("name") == sheet)
    row = 0
    for line in table.iterfind(".//{*}table-row"):
        column = 0
        for cell in line:
            attributes = _attributes(cell)
            if "formula" in attributes and attributes.get("value-type") in (None, "error"):
                found[row, column] = cell.findtext("{*}p") or None
            column += int(attributes.get("number-columns-repeated", 1))
        row += int(_attributes(line).get("number-rows-repeated", 1))
    return found


def _column(reference: str) -> int:
    letters = reference.rstrip("0123456789")
    return reduce(lambda number, letter: 26 * number + ord(letter) - ord("A") + 1, letters, 0) - 1


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


def _local(name: str) -> str:
    return name.rpartition("}")[2]

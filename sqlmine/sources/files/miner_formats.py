"""The text formats of other mining tools. Each is rewritten as CSV, or refused by its name."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, takewhile
from pathlib import Path

lazy import arff

from sqlmine.errors import SqlmineError
from sqlmine.options.reading import Layout, Reading
from sqlmine.sources.files.decoding import Decoded

Converter = Callable[[Iterator[str]], Iterable[Iterable[object]]]


def _arff(lines: Iterator[str]) -> Iterator[Iterable[object]]:
    head = list(takewhile(lambda line: not line.lstrip().lower().startswith("@data"), lines))
    head = [
        re.sub(r"(?<=[}\w])\s++%[^'\"}]*$", "", line) for line in head
    ]  # Weka allows comments there
    data = (line for line in lines if line.strip() and not line.lstrip().startswith("%"))
    first = next(data, "")
    is_sparse = first.lstrip().startswith("{")
    try:
        table = arff.load(
            chain(head, ["@data", first], data),
            return_type=arff.LOD_GEN if is_sparse else arff.DENSE_GEN,
        )
        yield [name for name, _ in table["attributes"]]
        # A sparse row leaves out zeros and first values. The only value of a flag is no such value.
        usual = [
            (kind[0] if kind[1:] else "") if isinstance(kind, list) else 0
            for _, kind in table["attributes"]
        ]
        for row in table["data"]:
            yield [row.get(*each) for each in enumerate(usual)] if is_sparse else row
    except (arff.ArffException, ValueError, IndexError) as error:
        raise ValueError(str(error)) from None


def _spmf(lines: Iterator[str]) -> Iterator[Iterable[object]]:
    """A sequence is read as one basket. Utilities, times and the markers -1 and -2 are no items."""
    names = {}
    for line in lines:
        if line.startswith("@ITEM="):
            code, _, name = line.removeprefix("@ITEM=").partition("=")
            names[code] = name.strip()
        elif line.strip() and line[0] not in "@#%":
            codes = re.sub(r"\[.*?\]|<\d+>|(SUtility)?:.*|-[12]\b", " ", line).split()
            if not all(map(str.isdigit, codes)):
                raise ValueError(f"the line {line.strip()[:40]!r} is not a list of item numbers.")
            yield [names.get(code, code) for code in codes]


def _orange_table(lines: Iterator[str]) -> Iterator[Iterable[object]]:
    """Below the names come a line of types and a line of roles."""
    rows = csv.reader(lines, delimiter="\t")
    names, _, roles = next(rows), next(rows), next(rows, [])
    aside = {at for at, role in enumerate(roles) if role.strip() in ("i", "ignore", "m", "meta")}
    for row in filter(None, chain([names], rows)):
        cells = [""] * (len(names) - len(row))
        yield [
            "" if cell in ("?", "~") else cell
            for at, cell in enumerate(row + cells)
            if at not in aside
        ]


def _orange_baskets(lines: Iterator[str]) -> Iterator[Iterable[object]]:
    """An item may have a count, as in `bread=2`."""
    for row in csv.reader(lines, skipinitialspace=True):
        yield [
            re.sub(r"=\s*[\d.]+\s*$", "", cell)
            for cell in row
            if not re.search(r"=\s*[0.]+\s*$", cell)
        ]


def _movielens(lines: Iterator[str]) -> Iterator[Iterable[object]]:
    return (line.rstrip("\n").split("::") for line in lines)


@dataclass(frozen=True)
class MinerFormat:
    name: str
    sign: str  # matches the start of the file
    convert: Converter | None = None  # none: it is refused
    has_header: bool = False
    layout: Layout | None = None  # if the format has only one
    suffix: str = ""  # if it takes that too


_COMMENTS = r"(?:\s*+[%#].*\n)*+\s*+"
_TYPE = r"(?:[dcst]|discrete|continuous|string|time|basket|\S++(?: \S++)++)"
_ROLE = r"(?:[cim]|class|ignore|meta|\w+=\S+)?"
FORMATS = [
    MinerFormat("ARFF", rf"(?i){_COMMENTS}@relation\s", _arff, has_header=True),
    MinerFormat(
        "SPMF",
        rf"{_COMMENTS}(?:@CONVERTED_FROM|@ITEM=|\d[\d ]*+:-?[\d.]++:[-\d. ]++\n|[\d<][\d <>\[\]]*+-1 [\d <>\[\]-]*?-2\b|(?:(?:\d++ )++-1 *\n){{3}})",
        _spmf,
        layout="baskets",
    ),
    MinerFormat(
        "Orange's table",
        rf".+\n(?=.*(?<![^\t\n])(?:[dcs]|discrete|continuous)[\t\n]){_TYPE}(?:\t{_TYPE})+\n{_ROLE}(?:\t{_ROLE})*\n",
        _orange_table,
        has_header=True,
    ),
    MinerFormat(
        "Orange's basket", r"[^=]*+=\s*+\d", _orange_baskets, layout="baskets", suffix=".basket"
    ),
    MinerFormat("MovieLens", r"(?:\d++::\d++::.*\n){2}", _movielens),
    MinerFormat("LIBSVM", rf"{_COMMENTS}(?:[-+\d.,]+(?: +\w+:[-+\d.eE]+)+ *\n){{2}}"),
    MinerFormat("Markdown", "```"),
    MinerFormat("Matrix Market", "%%MatrixMarket"),
    MinerFormat("XML or HTML", r"(?i)\s*<(?:\?xml|!doctype|html|table|pmml)\b"),
    MinerFormat(
        "SQL",
        r"(?i)(?:\s*+(?:--|/\*).*\n)*+\s*+(?:(?:create|drop) (?:table|database)|insert into)\s.*[(;]",
    ),
    MinerFormat("R's data", r"RD[AX]\d\n"),
]


def as_csv(decoded: Decoded, name: str, reading: Reading) -> tuple[Decoded, str, Reading]:
    """A file in none of these formats is left as it is."""
    start = "".join(decoded.first_lines()[reading.file.skip_rows or 0 :])
    found = (each for each in FORMATS if each.suffix in name.lower() and re.match(each.sign, start))
    if reading.file.delimiter or (format := next(found, None)) is None:
        return decoded, name, reading
    if format.convert is None:
        raise SqlmineError(
            f"{name} is in the {format.name} format, which sqlmine does not read. Save it as CSV."
        )
    path = Path(f"{decoded.path}.csv")
    with decoded.path.open(encoding="utf-8") as text, path.open("w", encoding="utf-8") as copy:
        try:
            rows = format.convert(islice(text, reading.file.skip_rows, None))
            csv.writer(copy, lineterminator="\n").writerows(rows)
        except (ValueError, csv.Error) as error:
            raise SqlmineError(f"Cannot read {name} in the {format.name} format: {error}") from None
    file = replace(reading.file, delimiter=",", header=format.has_header, skip_rows=0)
    return (
        replace(decoded, path=path),
        f"{name} ({format.name} format)",
        replace(reading, file=file, layout=reading.layout or format.layout),
    )

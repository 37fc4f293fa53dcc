"""Numbers that arrive as text."""

from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError, listing
from sqlmine.sources.binning import FEW_VALUES
from sqlmine.sources.rows import Columns
from sqlmine.sql import Sql, fragment, identifier, query
from sqlmine.wording import spell

MOST_STRAYS = 3


class Numbers:
    """Reads the columns of some rows as numbers."""

    def __init__(
        self, engine: Engine, rows: Sql, columns: Columns, decimal: str | None, missing: list[str]
    ) -> None:
        self._engine = engine
        self._rows = rows
        self._columns = columns
        self._decimal = decimal
        self.missing = missing

    def of(self, columns: list[str]) -> dict[str, Sql]:
        """Those of the columns that hold only numbers, each as an expression of type DOUBLE."""
        found = {
            column: fragment("CAST($value AS DOUBLE)", value=self.value(column))
            for column in columns
            if self._columns.is_number(column)
        }
        if texts := [column for column in columns if self._columns.is_text(column)]:
            cells = [fragment("trim($value)", value=self.value(column)) for column in texts]
            patterns = {"point": _pattern(".", ","), "comma": _pattern(",", ".")}
            select = query("sources/number_styles", cells=cells, rows=self._rows, **patterns)
            styles = self._engine.row(select)
            for column, cell, style in zip(texts, cells, styles, strict=True):
                if mark := self._decimal_mark(column, style):
                    thousands = "," if mark == "." else "."
                    found[column] = query("sources/number", cell=cell, thousands=thousands)
        return found

    def required(self, column: str, option: str) -> Sql:
        if number := self.of([column]).get(column):
            return number
        culprits = query("sources/not_numbers", cell=self.value(column), rows=self._rows)
        example = "".join(f", such as {text!r}" for (text,) in self._engine.rows(culprits))
        raise SqlmineError(
            f"{spell(option)} needs numbers, but {column!r} has other values{example}."
        )

    def require_no_strays(self, columns: list[str]) -> None:
        """A few `n/a` cells must not turn a column of measurements into one of categories."""
        texts = [column for column in columns if self._columns.is_text(column)]
        if not texts:
            return
        select = query("sources/strays", cells=list(map(self.value, texts)), rows=self._rows)
        for column, (numbers, strays) in zip(texts, self._engine.row(select), strict=True):
            if strays and len(strays) <= MOST_STRAYS and numbers > FEW_VALUES:
                raise SqlmineError(
                    f"{column!r} holds numbers, and also {listing(map(repr, strays))}. Add "
                    f"{spell('missing', [*self.missing, *strays])}, or to keep the column as text, "
                    f"{spell('bins', f'{column}=')}."
                )

    def as_category(self, column: str, number: Sql | None) -> Sql:
        """The column's value, with a `number`, true or false written one way however it came."""
        if number is None and self._columns.is_text(column):
            return query("sources/truth_text", text=self.value(column))
        if number is None or "INT" in self._columns.types[column]:
            return self.value(column)
        return query("sources/number_text", number=number)

    def value(self, column: str) -> Sql:
        """The column, with NULL for the markers of a missing value."""
        return without_missing(identifier(column), self.missing)

    def _decimal_mark(self, column: str, style: dict[str, Any]) -> str | None:
        marks = [mark for mark, fits in ((".", style["point"]), (",", style["comma"])) if fits]
        if style["is_code"] or not marks:
            return None
        if self._decimal in marks or len(marks) == 1:
            return self._decimal if self._decimal in marks else marks[0]
        if style["with_comma"]:
            raise SqlmineError(
                f"In {column!r}, {style['with_comma']!r} could have a decimal comma or a thousands "
                f"separator. Give the decimal mark, as in {spell('decimal', ',')} (comma)."
            )
        return "."


def _pattern(decimal: str, thousands: str) -> str:
    whole = rf"\d+|[1-9]\d{{0,2}}([{thousands} ]\d{{3}})+"
    return rf"[-+]?(({whole})([{decimal}]\d*)?|[{decimal}]\d+)([eE][-+]?\d{{1,2}})?"


def without_missing(value: Sql, missing: list[str]) -> Sql:
    return query("sources/without_missing", value=value, missing=missing) if missing else value

"""Numbers that arrive as text.

How a column reads is decided once, from all its rows, so that `where` cannot change it.
"""

from dataclasses import dataclass

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing, spell
from sqlmine.sources.binning import FEW_VALUES
from sqlmine.sources.rows import Columns, Styles
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql, identifier

MOST_STRAYS = 3  # values such as n/a, in a column that is still one of measurements
MOST_CODES = 100  # in a column with both 1.1 and 1.10; more are measurements, unevenly typed
THOUSANDS = {".": ",", ",": "."}  # by the decimal mark
DOUBLE = Sql("DOUBLE")


@dataclass(frozen=True)
class Survey:
    """The distinct values of a column of text; see sources/number_survey.sql."""

    values: int = 0
    numbers: int = 0
    by_point: int = 0
    by_comma: int = 0
    has_leading_zero: bool = False
    has_twins: bool = False
    with_point: str | None = None
    with_comma: str | None = None
    whole_digits: int = 0
    point_digits: int = 0
    comma_digits: int = 0
    has_exponent: bool = False

    @property
    def strays(self) -> int:
        return self.values - max(self.by_point, self.by_comma)

    @property
    def is_numeric(self) -> bool:
        """Whether they are quantities, and not codes or categories."""
        is_code = self.has_leading_zero or self.whole_digits > 15  # more than a DOUBLE tells apart
        if is_code or (self.has_twins and self.values <= MOST_CODES):
            return False
        return self.strays <= (MOST_STRAYS if self.values - self.strays > FEW_VALUES else 0)


class Numbers:
    """Reads a source's columns as numbers, and notes in `styles` what it decides."""

    def __init__(
        self,
        engine: Engine,
        rows: Sql,
        columns: Columns,
        styles: Styles,
        decimal: str | None,
        missing: list[str],
    ) -> None:
        self._engine, self._rows, self._columns = engine, rows, columns
        self._styles, self._decimal, self.missing = styles, decimal, missing
        self._surveys: dict[str, Survey] = {}

    def numeric(self, columns: list[str]) -> list[str]:
        """Those of the columns that hold quantities."""
        decided = self._styles.is_numeric
        undecided = [column for column in columns if column.casefold() not in decided]
        surveys = self._surveyed(undecided)
        for column in undecided:
            if column not in surveys:
                decided[column.casefold()] = self._columns.is_number(column)
            elif surveys[column].values:
                decided[column.casefold()] = surveys[column].is_numeric
        return [column for column in columns if decided.get(column.casefold())]

    def required(
        self, column: str, rows: Sql, purpose: str, type_name: Sql = DOUBLE, advice: str = ""
    ) -> Sql:
        """The column as a number, which it must be in `rows`."""
        if strays := self.strays(column, rows):
            markers = spell("missing", [*self.missing, *strays])
            blanks = f" If they stand for no value, add {markers}." * (len(strays) <= MOST_STRAYS)
            raise SqlmineError(
                f"{purpose} needs numbers, but {column!r} has other values, such as "
                f"{listing(map(repr, strays))}.{blanks}{advice}"
            )
        return bind_text("CAST($number AS $type)", number=self._plain(column), type=type_name)

    def strays(self, column: str, rows: Sql) -> list[str]:
        """A few of the values in `rows` that are not numbers."""
        if self._columns.is_number(column):
            return []
        if self._columns.is_text(column) and not self._survey(column).strays:
            return []
        mark = self._mark(column) if self._columns.is_text(column) else "."
        select = bind_text(
            "SELECT cell FROM (SELECT DISTINCT $cell AS cell FROM rows) "
            "WHERE NOT regexp_full_match(cell, $number) ORDER BY cell LIMIT $most",
            cell=self._text(column),
            rows=rows,
            number=_pattern(mark),
            most=MOST_STRAYS + 1,
        )
        return [text for (text,) in self._engine.rows(select)]

    def in_condition(self, column: str, *, must: bool) -> Sql | None:
        """A column of text in a type that holds its numbers exactly; None if it is not of numbers."""
        if not self._columns.is_text(column):
            return None
        survey = self._survey(column)
        if not must and (survey.strays or survey.has_leading_zero or not survey.values):
            return None
        scale = survey.point_digits if self._mark(column) == "." else survey.comma_digits
        type_name = "DOUBLE"
        if not (scale or survey.has_exponent) and survey.whole_digits <= 38:
            type_name = "BIGINT" if survey.whole_digits <= 18 else "HUGEINT"
        elif not survey.has_exponent and scale <= 9 and survey.whole_digits + scale <= 38:
            type_name = f"DECIMAL(38, {scale})"  # longer fractions were printed from floats
        return bind_text("CAST($number AS $type)", number=self._plain(column), type=Sql(type_name))

    def as_category(self, column: str, *, is_numeric: bool) -> Sql:
        """The column's value, with a number, a truth value or a time written one way however it came."""
        value = self.value(column)
        if self._columns.types[column] == "TIMESTAMP WITH TIME ZONE":
            return bind_text(
                "CAST(make_timestamp(epoch_us($time)) AS VARCHAR) || '+00'", time=value
            )
        if is_numeric:
            return expression("sources/number_text", number=self._plain(column))
        if not self._columns.is_text(column):
            return value
        return bind_text(
            "CASE WHEN $text IN ('TRUE', 'True') THEN 'true' "
            "WHEN $text IN ('FALSE', 'False') THEN 'false' ELSE $text END",
            text=value,
        )

    def value(self, column: str) -> Sql:
        """The column, with NULL for the markers of a missing value."""
        return without_missing(identifier(column), self.missing)

    def _text(self, column: str) -> Sql:
        return bind_text("nullif(trim(CAST($value AS VARCHAR)), '')", value=self.value(column))

    def _plain(self, column: str) -> Sql:
        """With a decimal point and no thousands separators. What is no number stays as it is."""
        if not self._columns.is_text(column):
            return self.value(column)
        mark, cell = self._mark(column), self._text(column)
        number = bind_text(
            "replace(translate($cell, $thousands || ' ', ''), ',', '.')",
            cell=cell,
            thousands=THOUSANDS[mark],
        )
        if not self._survey(column).strays:
            return number
        either = "CASE WHEN regexp_full_match($cell, $pattern) THEN $number ELSE $cell END"
        return bind_text(either, cell=cell, pattern=_pattern(mark), number=number)

    def _mark(self, column: str) -> str:
        """The one that reads the most values; where both do, the one that was given or used before."""
        survey, marks = self._survey(column), self._styles.decimal_marks
        mark = self._decimal or marks.get(column.casefold())
        is_mixed = survey.numbers > max(survey.by_point, survey.by_comma)
        if survey.by_point != survey.by_comma and not (mark and is_mixed):
            mark = "." if survey.by_point > survey.by_comma else ","
        elif survey.with_comma and not mark:
            raise SqlmineError(
                f"In {column!r}, {survey.with_comma!r} could have a decimal comma or a thousands "
                f"separator. Give the decimal mark, as in {spell('decimal', ',')} (comma)."
            )
        if survey.with_point or survey.with_comma:
            marks[column.casefold()] = mark or "."
        return mark or "."

    def _survey(self, column: str) -> Survey:
        return self._surveyed([column])[column]

    def _surveyed(self, columns: list[str]) -> dict[str, Survey]:
        """Of those that hold text, in one pass."""
        texts = list(filter(self._columns.is_text, columns))
        if new := [column for column in texts if column not in self._surveys]:
            select = bind(
                "sources/number_survey",
                cells=list(map(self._text, new)),
                places=list(range(len(new))),
                rows=self._rows,
                point=_pattern("."),
                comma=_pattern(","),
            )
            found = {new[place]: Survey(*row) for place, *row in self._engine.rows(select)}
            self._surveys |= dict.fromkeys(new, Survey()) | found
        return {column: self._surveys[column] for column in texts}


def _pattern(decimal: str) -> str:
    whole = rf"\d+|[1-9]\d{{0,2}}([{THOUSANDS[decimal]} ]\d{{3}})+"
    return rf"[-+]?(({whole})([{decimal}]\d*)?|[{decimal}]\d+)([eE][-+]?\d{{1,2}})?"


def without_missing(value: Sql, missing: list[str]) -> Sql:
    if not missing:
        return value
    known = "CASE WHEN trim(CAST($value AS VARCHAR)) NOT IN ($missing) THEN $value END"
    return bind_text(known, value=value, missing=missing)

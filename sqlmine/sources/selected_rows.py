"""The rows that `where` chooses from a source, and their cells as numbers and times."""

from copy import deepcopy
from dataclasses import replace

from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.reading import Reading
from sqlmine.sources.conditions import typed_condition
from sqlmine.sources.numbers import Numbers
from sqlmine.sources.origins import Origin
from sqlmine.sources.rows import holds_records
from sqlmine.sources.times import DAY_NUMBERS, Times, has_unit
from sqlmine.sql.binder import bind_text, expression
from sqlmine.sql.text import Sql, as_query, filtered, identifier

MOST_WEIGHT = 10**12
MOST_MONEY = 10**14  # which DECIMAL(18, 4) stays below


def described(work: Workspace, origin: Origin) -> Origin:
    """With the types of its columns, and with rows that may be read more than once."""
    rows = origin.rows
    if rows.types:
        return origin
    rows = replace(rows, types=work.engine.columns(rows.relation))
    if origin.kind in ("query", "view", "frame") and not rows.is_text:
        rows = replace(rows, relation=_as_the_user_gets(work, rows.relation))
    if rows.has_typed_text and any(map(holds_records, rows.types.values())):  # slow to parse
        rows = replace(rows, relation=work.table("rows", as_query(rows.relation)))
    return replace(origin, rows=rows)


def _as_the_user_gets(work: Workspace, rows: Sql) -> Sql:
    """The user's own SQL runs under the user's settings, so where they differ, it runs apart."""
    if (users_settings := work.engine.users_settings()) is None:
        return rows
    with users_settings:
        return work.table("rows", as_query(rows))


class SelectedRows:
    def __init__(
        self, work: Workspace, origin: Origin, reading: Reading, limit: int | None = None
    ) -> None:
        """With a `limit`, only so many of the first rows."""
        self._work, self._engine = work, work.engine
        self._origin, self._reading = described(work, origin), reading
        source = self._origin.rows
        under = f" under {spell('where', reading.where)}" * bool(reading.where)
        self.columns = replace(source.columns, description=source.description + under)
        self.notes, self.styles = list(source.notes), deepcopy(origin.styles)
        self.all_rows = _first(work, source.without_blanks(source.relation), limit)
        self.numbers = Numbers(
            self._engine,
            self.all_rows,
            self.columns,
            self.styles,
            reading.file.decimal,
            self._missing(),
        )
        self._times = Times(self._engine, self.all_rows, self.styles, reading.file.time_format)
        self._with_blanks = _first(work, self._matching(source.relation), limit)
        self.rows = source.without_blanks(self._with_blanks)

    def weight(self, column: str) -> Sql:
        number = self.numbers.required(column, self.rows, spell("weight"))
        test = bind_text("$n = floor($n) AND $n BETWEEN 0 AND $most", n=number, most=MOST_WEIGHT)
        self._require(
            test, number, column, f"{spell('weight')} needs whole numbers from 0 to {MOST_WEIGHT:,}"
        )
        return bind_text("CAST($number AS BIGINT)", number=number)

    def money(self, column: str) -> Sql:
        number = self.numbers.required(column, self.rows, spell("value"))
        test = bind_text("$n IS NULL OR abs($n) < $most", n=number, most=MOST_MONEY)
        self._require(test, number, column, f"{spell('value')} needs numbers below {MOST_MONEY:,}")
        return self.numbers.required(column, self.rows, spell("value"), Sql("DECIMAL(18, 4)"))

    def time(self, column: str, step: str | None) -> Sql:
        """A timestamp; or else a number, if the column holds numbers and need not hold dates."""
        if self.columns.types[column].startswith(("TIMESTAMP", "DATE")):
            return bind_text("make_timestamp(epoch_us($time))", time=identifier(column))
        wants_dates = has_unit(step)
        if self._reading.file.time_format or self.numbers.strays(column, self.rows):
            return self._times.of(column, self.rows)
        number = self.numbers.required(column, self.rows, spell("time"), Sql("DECIMAL(30, 9)"))
        span = bind_text("SELECT min($n), max($n) FROM rows", n=number, rows=self.rows)
        is_plain = step and not wants_dates
        if not is_plain and all(day and int(day) in DAY_NUMBERS for day in self._engine.row(span)):
            self.notes.append(
                f"Took {column!r} for a spreadsheet's day numbers; {spell('step', 1)} takes them as they are."
            )
            return expression("sources/spreadsheet_time", days=number)
        return self._times.of(column, self.rows) if wants_dates else number

    def _require(self, test: Sql, value: Sql, column: str, need: str) -> None:
        # An error that the engine raised would abort the caller's transaction.
        select = bind_text(
            "SELECT coalesce(CAST($value AS VARCHAR), 'a blank') "
            "FROM rows WHERE NOT coalesce($test, false) LIMIT 1",
            test=test,
            value=value,
            rows=self.rows,
        )
        for (bad,) in self._engine.rows(select):
            raise SqlmineError(f"{need}, but {column!r} has {bad.removesuffix('.0')}.")

    def _matching(self, rows: Sql) -> Sql:
        if not self._reading.where:
            return rows
        condition = self._engine.users_sql(self._reading.where, spell("where"))
        is_typed_here = self._origin.rows.is_text or self._origin.rows.has_typed_text
        if is_typed_here:
            condition = typed_condition(condition, self.columns, self.numbers, self._times)
        rows = filtered(rows, [condition])
        self._engine.columns(rows)  # finds a mistake without harm to the caller's transaction
        if is_typed_here:
            self._engine.rehearse(rows)
        return _as_the_user_gets(self._work, rows)

    def _missing(self) -> list[str]:
        """The markers, in the usual letter cases too if case is to be ignored."""
        markers = self._reading.missing or []
        if not self._reading.ignore_case:
            return markers
        return [
            form for each in markers for form in (each, each.lower(), each.upper(), each.title())
        ]


def _first(work: Workspace, rows: Sql, limit: int | None) -> Sql:
    first = "SELECT * FROM rows LIMIT $limit"
    return work.table("rows", bind_text(first, rows=rows, limit=limit)) if limit else rows


def transaction_id(columns: list[str]) -> Sql:
    if len(columns) > 1:
        return expression("sources/compound_id", columns=columns)
    return identifier(columns[0]) if columns else Sql("row_number() OVER ()")

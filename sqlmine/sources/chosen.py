"""The rows that `where` chooses from a source, and their cells as numbers."""

from sqlmine.engines.base import Workspace
from sqlmine.settings import Records
from sqlmine.sources.conditions import typed_condition
from sqlmine.sources.numbers import Numbers
from sqlmine.sources.origins import Origin
from sqlmine.sources.rows import Columns
from sqlmine.sources.times import text_as_time
from sqlmine.sql import Sql, fragment, identifier, query
from sqlmine.wording import spell

MOST_WEIGHT = 10**12


class Chosen:
    def __init__(self, work: Workspace, origin: Origin, settings: Records) -> None:
        self._work, self._engine = work, work.engine
        self._origin, self._settings = origin, settings
        description = origin.rows.description + f" under {spell('where', settings.where)}" * bool(
            settings.where
        )
        self.columns = Columns(self._engine.columns(origin.rows.relation), description)
        self.notes = list(origin.rows.notes)
        self._with_blanks = self._matching(origin.rows.relation)
        self.rows = self._with_blanks
        if is_blank := origin.rows.is_blank:
            self.rows = _filtered(self.rows, fragment("NOT ($is_blank)", is_blank=is_blank))
        self.numbers = self._numbers_in(self.rows)

    def weight(self, column: str) -> Sql:
        complaint = (
            f"{spell('weight')} needs whole numbers from 0 to {MOST_WEIGHT:,}, but {column!r} has "
        )
        number = self.numbers.required(column, "weight")
        return query("sources/weight", number=number, most=MOST_WEIGHT, complaint=complaint)

    def _matching(self, rows: Sql) -> Sql:
        if not self._settings.where:
            return rows
        condition = self._engine.users_sql(self._settings.where, spell("where"))
        if self._origin.rows.is_text:

            def as_time(column: str) -> Sql:
                return text_as_time(
                    self._engine, rows, identifier(column), self._settings.time_format
                )

            condition = typed_condition(condition, self.columns, self._numbers_in(rows), as_time)
        rows = _filtered(rows, condition)
        self._engine.columns(rows)  # finds a mistake without harm to the caller's transaction
        return rows

    def _missing(self) -> list[str]:
        """The markers, in the usual letter cases too if case is to be ignored."""
        markers = self._settings.missing or []
        if not getattr(self._settings, "ignore_case", False):
            return markers
        return [
            form for each in markers for form in (each, each.lower(), each.upper(), each.title())
        ]

    def _numbers_in(self, rows: Sql) -> Numbers:
        settings = self._settings
        return Numbers(self._engine, rows, self.columns, settings.decimal, self._missing())


def transaction_id(columns: list[str]) -> Sql:
    ids = list(map(identifier, columns))
    if len(ids) > 1:
        return query("sources/compound_id", columns=ids)
    return ids[0] if ids else Sql("row_number() OVER ()")


def _filtered(rows: Sql, condition: Sql) -> Sql:
    return fragment("(SELECT * FROM $rows WHERE $condition)", rows=rows, condition=condition)

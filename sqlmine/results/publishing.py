"""Making, replacing and dropping a result's objects, and never anyone else's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace

from sqlmine.engines.objects import Definition, Entry
from sqlmine.errors import SqlmineError
from sqlmine.results.catalog import Catalog
from sqlmine.results.record import Home, Record
from sqlmine.results.views import View, Views, comments_of
from sqlmine.sql import Sql, folded
from sqlmine.wording import spell

LISTING = "sqlmine_results"
STAMP = " (made by sqlmine)"
ANSWER = "Written by sqlmine on request"


@dataclass(frozen=True)
class Existing:
    """An object that has the name of one of our views."""

    entry: Entry
    comments: dict[str, str]

    def is_made_as(self, suffix: str) -> bool:
        """Our comments mark our objects. One is enough, as users may have rewritten the rest."""
        return self.entry.comment.endswith(STAMP) or bool(
            self.comments.items() & comments_of(suffix).items()
        )


class Publisher:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._engine, self._objects, self._ledger = catalog.engine, catalog.objects, catalog.ledger

    def check_name(self, name: str, suffixes: Iterable[str]) -> None:
        """Fail early if a view's name is taken by something that is not part of this result."""
        self._check_usable(name)
        old = self._replaced(name)
        ours = self._ours(old) if old else {}
        for view_name in (f"{name}_{suffix}" for suffix in suffixes):
            if self._entry(self._catalog.home, view_name) and folded(view_name) not in ours:
                raise _taken(view_name, f"Choose another {spell('name')}.")
        listing = self._existing(self._catalog.home, [LISTING]).get(LISTING)
        if listing and not listing.is_made_as("results"):
            raise _taken(LISTING, "Rename it.")

    def publish(self, record: Record, tables: Mapping[str, Sql], script: str) -> None:
        """Store the tables, and only then switch the views to them. A failure leaves the old ones."""
        old, is_switching = self._replaced(record.name), False
        stored = [Definition(record.table_entry(name), rows) for name, rows in tables.items()]
        try:
            with self._engine.transaction():
                self._ledger.prepare()
                self._objects.create(*stored)
                if not self._entry(record.home, LISTING):
                    listing = self._catalog.listing(in_view=True)
                    self._objects.create(_definition(record.home, LISTING, listing, True, None))
                with self._switching(old, record) as switch:
                    is_switching = True
                    switch()
                self._ledger.add(record, script)
                if old:
                    self._discard(old)
        except BaseException:
            with suppress(SqlmineError):
                Publisher(Catalog(self._engine))._undo(old, record, is_switching)
            raise

    def materialize(self, record: Record) -> None:
        self._require_writable(record)
        self.check_name(record.name, record.details.views)
        materialized = replace(record, is_materialized=True)
        with (
            self._engine.transaction(),
            self._switching(record, materialized) as switch,
            self._restoring(record),
        ):
            switch()
            self._ledger.update(materialized)

    def extend(self, record: Record, name: str, select: Sql) -> None:
        """Add to a result, or renew, a stored table and the view of the same name."""
        details = record.details
        tables, views = (
            [*dict.fromkeys([*each, name])] for each in (details.tables, details.views)
        )
        extended = replace(record, details=replace(details, tables=tables, views=views))
        self.check_name(record.name, [name])
        with self._engine.transaction():
            table = record.table_entry(name)
            self._objects.replace([table], [Definition(table, select)])
            with self._switching(record, extended, [name]) as switch:
                switch()
            self._ledger.update(extended)

    def write_table(self, name: str, select: Sql) -> Sql:
        """A table for the user. It replaces only one that was made in this way."""
        self._check_usable(name)
        home = self._catalog.home
        old, table = self._entry(home, name), Entry(home.catalog, home.schema, name, False, ANSWER)
        if old and old.comment != ANSWER:
            raise _taken(name, "Choose another name.")
        with self._engine.transaction():
            self._objects.replace([old] if old else [], [Definition(table, select)])
        return table.reference

    def drop(self, record: Record) -> None:
        self._require_writable(record)
        with self._engine.transaction():
            self._objects.replace([each.entry for each in self._ours(record).values()], [])
            self._discard(record)

    def objects_of(self, record: Record) -> int:
        """How many tables and views belong to a result."""
        return len(self._ours(record)) + len(record.details.tables)

    def _switching(
        self, old: Record | None, new: Record, only: Sequence[str] = ()
    ) -> AbstractContextManager[Callable[[], None]]:
        """Prepares to replace the old record's views, or only some, with the new one's."""
        previous = self._ours(old) if old else {}
        if only:
            names = {folded(new.view_name(suffix)) for suffix in only}
            previous = {name: previous[name] for name in names & previous.keys()}
        is_view = not new.is_materialized
        views = Views(self._engine, new, new.tables(in_view=is_view))
        definitions = [
            _definition(new.home, name, views[suffix], is_view, previous.get(folded(name)))
            for suffix in only or new.details.views
            for name in [new.view_name(suffix)]
        ]
        return self._objects.replacing([each.entry for each in previous.values()], definitions)

    def _discard(self, record: Record) -> None:
        self._ledger.remove(record)
        self._drop_tables(record)

    def _drop_tables(self, record: Record) -> None:
        self._objects.replace(list(map(record.table_entry, record.details.tables)), [])

    def _undo(self, old: Record | None, new: Record, was_switching: bool) -> None:
        """Nothing rolls back on Spark or in the caller's transaction, so put things right by hand."""
        listed = {each.result_id for each in self._catalog.all_records}
        if old and old.result_id not in listed:  # only the tidying was left
            self._drop_tables(old)
            return
        table = new.table_entry("rules")
        if was_switching and self._objects.get(table.catalog, table.schema, table.name):
            stray = self._ours(new).keys() - (self._ours(old) if old else {}).keys()
            self._objects.replace([self._ours(new)[name].entry for name in stray], [])
            if old:
                self._restore(old)
        if new.result_id in listed:
            self._ledger.remove(new)
        self._drop_tables(new)

    def _restore(self, record: Record) -> None:
        with self._switching(record, record) as switch:
            switch()

    @contextmanager
    def _restoring(self, record: Record) -> Iterator[None]:
        try:
            yield
        except BaseException:
            if not self._engine.has_transactions:
                with suppress(SqlmineError):
                    Publisher(Catalog(self._engine))._restore(record)
            raise

    def _check_usable(self, name: str) -> None:
        if self._catalog.home.is_temporary:
            self._engine.require_duckdb("Making anything on a read-only connection")
        if (usable := self._objects.usable_name(name)) != name:
            raise SqlmineError(f"This catalog does not take the name {name!r}. Try {usable!r}.")

    def _replaced(self, name: str) -> Record | None:
        record = self._catalog.find(name)
        return record if record and record.home == self._catalog.home else None

    def _require_writable(self, record: Record) -> None:
        if record.home != self._catalog.home:
            raise SqlmineError(f"{record.name!r} cannot be changed on a read-only connection.")

    def _ours(self, record: Record) -> dict[str, Existing]:
        suffixes = {folded(record.view_name(suffix)): suffix for suffix in record.details.views}
        existing = self._existing(record.home, suffixes)
        return {name: each for name, each in existing.items() if each.is_made_as(suffixes[name])}

    def _existing(self, home: Home, names: Iterable[str]) -> dict[str, Existing]:
        entries = [entry for name in names if (entry := self._entry(home, name))]
        if not entries:
            return {}
        comments = self._objects.column_comments(entries)
        return {folded(each.name): Existing(each, comments.get(each.name, {})) for each in entries}

    def _entry(self, home: Home, name: str) -> Entry | None:
        return self._objects.get(home.catalog, home.schema, name)


def _definition(
    home: Home, name: str, view: View, is_view: bool, old: Existing | None
) -> Definition:
    """A view or its table, with the comments that the old one had."""
    kept = old.comments if old else {}
    comment = (old and old.entry.comment) or view.purpose + STAMP
    return Definition(
        Entry(home.catalog, home.schema, name, is_view, comment),
        view.select,
        {column: kept.get(column, text) for column, text in view.comments.items()},
    )


def _taken(name: str, advice: str) -> SqlmineError:
    return SqlmineError(f"{name!r} exists already, and is not sqlmine's to replace. {advice}")

"""Making, replacing and dropping a result's objects, and never anyone else's."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlmine.engines.base import Entry
from sqlmine.errors import SqlmineError
from sqlmine.results.catalog import Catalog, comment, create
from sqlmine.results.record import Home, Record
from sqlmine.results.views import View, Views, comments_of
from sqlmine.sql import Sql, folded, fragment, identifier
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

    def drop(self) -> Sql:
        name = identifier(self.entry.catalog, self.entry.schema, self.entry.name)
        return fragment(f"DROP {'VIEW' if self.entry.is_view else 'TABLE'} $name", name=name)


class Publisher:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._engine = catalog.engine

    def check_name(self, name: str, suffixes: Iterable[str]) -> None:
        """Fail early if a view's name is taken by something that is not part of this result."""
        old = self._replaced(name)
        ours = self._ours(old) if old else {}
        for view_name in (f"{name}_{suffix}" for suffix in suffixes):
            if self._entry(self._catalog.home, view_name) and folded(view_name) not in ours:
                raise _taken(view_name, f"Choose another {spell('name')}.")
        listing = self._existing(self._catalog.home, [LISTING]).get(LISTING)
        if listing and not listing.is_made_as("results"):
            raise _taken(LISTING, "Rename it.")

    def publish(self, record: Record, tables: Mapping[str, Sql], script: str) -> None:
        """Store the tables and switch the views to them, in one transaction."""
        old = self._replaced(record.name)
        try:
            with self._engine.transaction():
                self._catalog.prepare_storage()
                for name, select in tables.items():
                    self._engine.execute(create("TABLE", record.home, record.table(name), select))
                self._catalog.add(record, script)
                self._switch(old, record)
                if old:
                    self._discard(old)
                if not self._entry(record.home, LISTING):
                    listing = self._catalog.listing(in_view=True)
                    self._engine.execute(*_definition(record.home, LISTING, listing, "VIEW", None))
        except BaseException:
            self._undo(old, record)
            raise

    def materialize(self, record: Record) -> None:
        self._require_writable(record)
        self.check_name(record.name, record.details.views)
        materialized = replace(record, is_materialized=True)
        with self._engine.transaction():
            self._switch(record, materialized)
            self._catalog.update(materialized)

    def extend(self, record: Record, name: str, select: Sql) -> None:
        """Add to a result, or renew, a stored table and the view of the same name."""
        details = record.details
        tables, views = (
            [*dict.fromkeys([*each, name])] for each in (details.tables, details.views)
        )
        extended = replace(record, details=replace(details, tables=tables, views=views))
        self.check_name(record.name, [name])
        with self._engine.transaction():
            table = record.table(name)
            self._engine.execute(_drop_table(table), create("TABLE", record.home, table, select))
            self._switch(record, extended, [name])
            self._catalog.update(extended)

    def write_table(self, name: str, select: Sql) -> Sql:
        """A table for the user. It replaces only one that was made in this way."""
        home = self._catalog.home
        entry, table = self._entry(home, name), home.public(name)
        if entry and entry.comment != ANSWER:
            raise _taken(name, "Choose another name.")
        with self._engine.transaction():
            made = create("TABLE", home, table, select)
            self._engine.execute(_drop_table(table), made, comment("TABLE", table, ANSWER))
        return table

    def drop(self, record: Record) -> None:
        self._require_writable(record)
        with self._engine.transaction():
            for existing in self._ours(record).values():
                self._engine.execute(existing.drop())
            self._discard(record)

    def objects_of(self, record: Record) -> int:
        """How many tables and views belong to a result."""
        return len(self._ours(record)) + len(record.details.tables)

    def _switch(self, old: Record | None, new: Record, only: Sequence[str] = ()) -> None:
        """Replace the old record's views, or only some, with the new one's."""
        previous = self._ours(old) if old else {}
        if only:
            names = {folded(new.view_name(suffix)) for suffix in only}
            previous = {name: previous[name] for name in names & previous.keys()}
        statements = [existing.drop() for existing in previous.values()]
        kind = "TABLE" if new.is_materialized else "VIEW"
        views = Views(new, new.tables(in_view=not new.is_materialized))
        for suffix in only or new.details.views:
            name = new.view_name(suffix)
            statements += _definition(
                new.home, name, views[suffix], kind, previous.get(folded(name))
            )
        self._engine.execute(*statements)

    def _discard(self, record: Record) -> None:
        self._catalog.remove(record)
        self._engine.execute(*map(_drop_table, record.tables().values()))

    def _undo(self, old: Record | None, new: Record) -> None:
        """Inside the caller's transaction nothing rolls back, so put things right by hand."""
        with suppress(SqlmineError):
            now = Publisher(Catalog(self._engine))
            listed = {each.result_id for each in now._catalog.all_records}
            if new.result_id not in listed:
                self._engine.execute(*map(_drop_table, new.tables().values()))
            elif old is None:
                now.drop(new)
            elif old.result_id in listed:
                now._switch(new, old)
                now._discard(new)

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
        comments = self._engine.column_comments(
            home.catalog, home.schema, [entry.name for entry in entries]
        )
        return {folded(each.name): Existing(each, comments.get(each.name, {})) for each in entries}

    def _entry(self, home: Home, name: str) -> Entry | None:
        return self._catalog.entries.get((home.catalog, home.schema, folded(name)))


def _definition(home: Home, name: str, view: View, kind: str, old: Existing | None) -> list[Sql]:
    """The statements that make a view or its table, keeping the comments that the old one had."""
    target = home.public(name)
    kept = old.comments if old else {}
    return [
        create(kind, home, target, view.select),
        comment(kind, target, (old and old.entry.comment) or view.purpose + STAMP),
        *(
            comment(
                "COLUMN",
                identifier(home.catalog, home.schema, name, column),
                kept.get(column, text),
            )
            for column, text in view.comments.items()
        ),
    ]


def _drop_table(table: Sql) -> Sql:
    return fragment("DROP TABLE IF EXISTS $table", table=table)


def _taken(name: str, advice: str) -> SqlmineError:
    return SqlmineError(f"{name!r} exists already, and is not sqlmine's to replace. {advice}")

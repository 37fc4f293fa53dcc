"""Making, replacing and dropping a result's objects, and never anyone else's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace

from sqlmine.engines.objects import Definition, Entry
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing, spell
from sqlmine.sql.binder import column_comments
from sqlmine.sql.text import Sql, folded
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Home, Record
from sqlmine.views.view import StoredResult

LISTING = "sqlmine_results"
LISTING_COMMENTS = column_comments("views/results")
STAMP = " (made by sqlmine)"
ANSWER = "Written by sqlmine on request"


@dataclass(frozen=True)
class ExistingObject:
    """An object that has the name of one of our views."""

    entry: Entry
    comments: dict[str, str]

    def is_ours(self, own_comments: dict[str, str]) -> bool:
        """Our comments mark our objects. One is enough, as users may have rewritten the rest."""
        return self.entry.comment.endswith(STAMP) or bool(
            self.comments.items() & own_comments.items()
        )


class ResultWriter:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._engine, self._objects, self._ledger = catalog.engine, catalog.objects, catalog.ledger

    def check_name(self, name: str, suffixes: Sequence[str], *, as_tables: bool) -> None:
        """Fail early if making these views would destroy anything of the user's."""
        self._check_free(name, suffixes)
        if (old := self.replaced(name)) and old.is_materialized:
            ours = self._ours(old)
            for suffix in old.details.views:
                if table := ours.get(folded(old.view_name(suffix))):
                    self._check_additions(
                        old, suffix, table.entry, as_tables and suffix in suffixes
                    )

    def _check_free(self, name: str, suffixes: Sequence[str]) -> None:
        self._check_usable(name)
        old = self.replaced(name)
        ours = self._replaceable(old, name, suffixes)
        for view_name in (f"{name}_{suffix}" for suffix in suffixes):
            if self._entry(self._catalog.home, view_name) and folded(view_name) not in ours:
                raise _taken(view_name, f"Choose another {spell('name')}.")
        results = self._existing(self._catalog.home, [LISTING]).get(LISTING)
        if results and not results.is_ours(LISTING_COMMENTS):
            raise _taken(LISTING, "Rename it.")

    def _check_additions(self, old: Record, suffix: str, table: Entry, stays_table: bool) -> None:
        """An index can be made again on new rows. The values of an added column cannot."""
        structure = self._objects.structure(table)
        own = old.column_comments(suffix)
        added = [f"the column {name!r}" for name in structure.columns if name not in own]
        added += [f"the constraint {text}" for text in structure.constraints]
        added += [f"the index {name!r}" for name in structure.indexes if not stays_table]
        if added:
            raise SqlmineError(
                f"Replacing {table.name} would lose what was added to it: {listing(added)}. Move "
                f"that to a table of your own or drop it, or mine under another {spell('name')}."
            )

    def write(self, record: Record, tables: Mapping[str, Sql], script: str) -> None:
        """Store the tables, and only then switch the views to them. A failure leaves the old ones."""
        old = self.replaced(record.name)
        sizes = {"itemsets": record.details.itemsets, "rules": record.details.rules}
        stored = [
            Definition(record.table_entry(name), select, rows=sizes.get(name, 0))
            for name, select in tables.items()
        ]
        is_switching = False
        with self._undoable(lambda now: now._undo(old, record, is_switching)):
            self._ledger.prepare()
            self._objects.create(*stored)
            if not self._entry(record.home, LISTING):
                self._objects.create(self._listing(record.home))
            with self._switching(old, record) as switch:
                is_switching = True
                switch()
            self._ledger.add(record, script)
            if old:
                self._discard(old)

    def materialize(self, record: Record) -> None:
        self._require_writable(record)
        self.check_name(record.name, record.details.views, as_tables=True)
        materialized = replace(record, is_materialized=True)
        with (
            self._switching(record, materialized) as switch,
            self._undoable(lambda now: now._restore(record)),
        ):
            switch()
            self._ledger.prepare()
            self._ledger.update(materialized)

    def extend(self, record: Record, name: str, select: Sql) -> None:
        """Add to a result, or renew, a stored table and the view of the same name."""
        details = record.details
        tables, views = (
            [*dict.fromkeys([*each, name])] for each in (details.tables, details.views)
        )
        extended = replace(record, details=replace(details, tables=tables, views=views))
        self._check_free(record.name, [name])
        with self._engine.transaction():
            table = record.table_entry(name)
            self._objects.replace([table] * (name in details.tables), [Definition(table, select)])
            with self._switching(record, extended, [name]) as switch:
                switch()
            self._ledger.prepare()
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
        previous = self._replaceable(old, new.name, new.details.views)
        if only:
            names = {folded(new.view_name(suffix)) for suffix in only}
            previous = {name: previous[name] for name in names & previous.keys()}
        result = new.stored(self._engine, new.tables(in_view=not new.is_materialized))
        definitions = [
            _definition(new, suffix, result, previous.get(folded(new.view_name(suffix))))
            for suffix in only or new.details.views
        ]
        return self._objects.replacing([each.entry for each in previous.values()], definitions)

    def _listing(self, home: Home) -> Definition:
        entry = Entry(home.catalog, home.schema, LISTING, True, f"One row per result{STAMP}")
        return Definition(entry, self._catalog.listing(in_view=True), LISTING_COMMENTS)

    def _discard(self, record: Record) -> None:
        self._ledger.remove(record)
        self._drop_tables(record)

    def _drop_tables(self, record: Record) -> None:
        self._objects.replace(list(map(record.table_entry, record.details.tables)), [])

    @contextmanager
    def _undoable(self, undo: Callable[[ResultWriter], None]) -> Iterator[None]:
        """Nothing rolls back on Spark or in the caller's transaction; `undo` then does it by hand."""
        rolls_back = True
        try:
            with self._engine.transaction() as rolls_back:
                yield
        except BaseException:
            if not rolls_back:
                with suppress(SqlmineError):
                    undo(ResultWriter(Catalog(self._engine)))
            raise

    def _undo(self, old: Record | None, new: Record, was_switching: bool) -> None:
        namesakes = {
            each.result_id: each
            for each in self._catalog.records
            if (each.home, folded(each.name)) == (new.home, folded(new.name))
        }
        was_recorded = namesakes.pop(new.result_id, None)
        if was_recorded and old and not namesakes:  # only the tidying was left
            self._drop_tables(old)
            return
        if was_switching:
            standing = next(iter(namesakes.values()), None)  # the old one, or another run's
            made = self._ours(new)
            stray = made.keys() - (self._ours(standing) if standing else {}).keys()
            self._objects.replace([made[name].entry for name in stray], [])
            if standing:
                self._restore(standing)
        if was_recorded:
            self._ledger.remove(new)
        self._drop_tables(new)

    def _restore(self, record: Record) -> None:
        with self._switching(record, record) as switch:
            switch()

    def _check_usable(self, name: str) -> None:
        if self._catalog.home.is_temporary:
            what = "Making anything on a read-only connection"
            self._engine.require(self._engine.can.temporary_results, what)
        if (usable := self._objects.usable_name(name)) != name:
            raise SqlmineError(f"This catalog does not take the name {name!r}. Try {usable!r}.")

    def replaced(self, name: str) -> Record | None:
        """The result that a new one of this name would replace."""
        record = self._catalog.find(name)
        return record if record and record.home == self._catalog.home else None

    def _require_writable(self, record: Record) -> None:
        if record.home != self._catalog.home:
            raise SqlmineError(f"{record.name!r} cannot be changed on a read-only connection.")

    def _replaceable(
        self, old: Record | None, name: str, suffixes: Sequence[str]
    ) -> dict[str, ExistingObject]:
        """The old result's objects; and, without transactions, the views that a killed run left."""
        ours = self._ours(old) if old else {}
        if self._engine.can.roll_back:
            return ours
        claimed = {
            folded(record.view_name(suffix))
            for record in self._catalog.records
            for suffix in record.details.views
        }
        names = {folded(f"{name}_{suffix}") for suffix in suffixes} - claimed
        return ours | {
            view: each
            for view, each in self._existing(self._catalog.home, names).items()
            if each.entry.is_view and each.entry.comment.endswith(STAMP)
        }

    def _ours(self, record: Record) -> dict[str, ExistingObject]:
        suffixes = {folded(record.view_name(suffix)): suffix for suffix in record.details.views}
        existing = self._existing(record.home, suffixes)
        return {
            name: each
            for name, each in existing.items()
            if each.is_ours(record.kind.view(suffixes[name]).comments)
        }

    def _existing(self, home: Home, names: Iterable[str]) -> dict[str, ExistingObject]:
        entries = [entry for name in names if (entry := self._entry(home, name))]
        if not entries:
            return {}
        comments = self._objects.column_comments(entries)
        return {
            folded(each.name): ExistingObject(each, comments.get(each.name, {})) for each in entries
        }

    def _entry(self, home: Home, name: str) -> Entry | None:
        return self._objects.get(home.catalog, home.schema, name)


def _definition(
    record: Record, suffix: str, result: StoredResult, old: ExistingObject | None
) -> Definition:
    """A view or its table, with the comments that the old one had."""
    view, home, kept = record.kind.view(suffix), record.home, old.comments if old else {}
    comment = (old and old.entry.comment) or view.purpose + STAMP
    name, is_view = record.view_name(suffix), not record.is_materialized
    return Definition(
        Entry(home.catalog, home.schema, name, is_view, comment),
        view.select(result),
        {column: kept.get(column, text) for column, text in record.column_comments(suffix).items()},
    )


def _taken(name: str, advice: str) -> SqlmineError:
    return SqlmineError(f"{name!r} exists already, and is not sqlmine's to replace. {advice}")

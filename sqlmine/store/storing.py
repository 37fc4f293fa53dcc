"""Turning what a miner found into a named result."""

from dataclasses import replace
from datetime import UTC, datetime

from sqlmine.engines.workspace import Workspace
from sqlmine.messages.wording import counted
from sqlmine.miners.mined import Mined
from sqlmine.sources.dataset import Dataset
from sqlmine.sources.origins import Origin
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, as_query
from sqlmine.sql.users import files_named_in
from sqlmine.store.catalog import Catalog, writing
from sqlmine.store.naming import Naming
from sqlmine.store.record import Details, Record
from sqlmine.store.writer import ResultWriter
from sqlmine.views.schema import KEPT
from sqlmine.views.standard import RULES


def kept_relations(origin: Origin, data: Dataset) -> dict[str, Sql]:
    """What to store of the source. A hierarchy is kept in any case, to place new baskets' items."""
    relations = data.relations().items()
    return {KEPT + part: rows for part, rows in relations if origin.is_kept or part == "ancestry"}


def describe(catalog: Catalog, naming: Naming, data: Dataset, mined: Mined) -> Record:
    """The record of a run. Its name and its list of tables are settled when it is stored."""
    origin, reading, result_id = naming.origin, naming.options.reading, catalog.new_id()
    left_out = f"Left out {counted(mined.rows_left_out, 'row')} with no transaction id."
    notes = [left_out] * bool(mined.rows_left_out) + mined.notes
    return Record(
        home=catalog.home,
        result_id=result_id,
        name=naming.stem,
        kind_name=naming.miner.kind_name,
        source=origin.reference,
        is_materialized=naming.options.storing.materialize,
        settings=naming.options.stored() | data.settled | mined.settled,
        transactions=mined.transactions,
        rows_left_out=mined.rows_left_out,
        mined_at=datetime.now(UTC).replace(tzinfo=None, microsecond=0),
        details=Details(
            origin=origin.kind,
            itemsets=mined.itemsets,
            rules=mined.rules,
            address=origin.address or origin.reference,
            checksum=mined.checksum,
            schema=mined.schema,
            item_type=catalog.engine.columns(mined.tables["items"])["item"],
            tables=[],
            views=naming.views,
            notes=data.notes + mined.notes_on_items + notes,
            lineage=result_id,
            shareable_notes=notes,
            files=files_named_in(f"{reading.query or ''}\n{reading.where or ''}"),
            styles=data.styles,
        ),
    )


def store(
    work: Workspace, naming: Naming, record: Record, found: dict[str, Sql], kept: dict[str, Sql]
) -> str:
    """Store what was found, and what is kept of the source. Returns the result's name."""
    work.report("Storing the result")
    tables = found | {part: as_query(kept[part]) for part in kept}
    restored = kept if naming.origin.is_kept else {}
    script = _script(work, record, restored, found) if work.engine.can.scripts else ""
    with writing(work.engine) as catalog:  # another thread may have taken the name meanwhile
        name, notes = naming.choose(catalog)
        writer = ResultWriter(catalog)
        details = replace(
            record.details,
            tables=list(tables),
            notes=record.details.notes + notes,
            lineage=(writer.replaced(name) or record).details.lineage,
        )
        writer.write(replace(record, name=name, details=details), tables, script)
    return name


def _script(work: Workspace, record: Record, kept: dict[str, Sql], found: dict[str, Sql]) -> str:
    """The statements that were run, then the rules from their scratch tables.

    A file or a frame may be gone, so the script starts from the transactions that were kept.
    """
    restore = "CREATE TEMP TABLE $scratch AS SELECT * FROM stored"
    start = [
        bind_text(restore, scratch=table, stored=record.table(name, in_view=True))
        for name, table in kept.items()
    ]
    rules = RULES.select(record.stored(work.engine, found))
    end = bind_text("$rules\nORDER BY lift DESC, support_count DESC, rule_id ASC", rules=rules)
    return "".join(f"{statement.text};\n\n" for statement in [*start, *work.script, end])

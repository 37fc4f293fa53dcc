"""Turning a miner's findings into a named result."""

from datetime import UTC, datetime
from itertools import count
from typing import Any

from sqlmine.engines.base import Workspace
from sqlmine.mining.findings import Findings
from sqlmine.results.catalog import Catalog
from sqlmine.results.publishing import Publisher
from sqlmine.results.record import Details, Record
from sqlmine.results.views import Views
from sqlmine.sources.origins import Origin
from sqlmine.sources.transactions import Transactions
from sqlmine.sql import Sql, fragment, nested, query
from sqlmine.wording import counted


def default_name(catalog: Catalog, origin: Origin, kind: str, suffix: str) -> str:
    """The source's name, numbered if a result of another kind or source has it."""
    stem = catalog.objects.usable_name(origin.default_name + suffix)
    names = (stem + (f"_{number}" if number > 1 else "") for number in count(1))
    return next(name for name in names if _is_free(catalog.find(name), origin, kind))


def _is_free(record: Record | None, origin: Origin, kind: str) -> bool:
    if record is None:
        return True
    return origin.kind != "frame" and (record.kind, record.source) == (kind, origin.reference)


def kept_relations(origin: Origin, data: Transactions) -> dict[str, Sql]:
    """What to store of the source. A hierarchy is kept in any case, to place new baskets' items."""
    relations = data.relations().items()
    return {
        f"source_{part}": rows for part, rows in relations if origin.is_kept or part == "ancestry"
    }


def store(
    work: Workspace,
    name: str,
    kind: str,
    origin: Origin,
    data: Transactions,
    findings: Findings,
    settings: dict[str, Any],
    views: list[str],
    kept: dict[str, Sql],
) -> None:
    work.report("Storing the result")
    catalog = Catalog(work.engine)
    notes = list(data.notes)
    if findings.rows_left_out:
        notes.append(f"Left out {counted(findings.rows_left_out, 'row')} with no transaction id.")
    tables = findings.tables | {part: query("results/stored", table=kept[part]) for part in kept}
    record = Record(
        home=catalog.home,
        result_id=catalog.next_id(),
        name=name,
        kind=kind,
        source=origin.reference,
        is_materialized=settings.pop("materialize"),
        settings=settings | data.chosen | findings.chosen,
        transactions=findings.transactions,
        rows_left_out=findings.rows_left_out,
        mined_at=datetime.now(UTC).replace(tzinfo=None, microsecond=0),
        details=Details(
            origin=origin.kind,
            itemsets=findings.itemsets,
            rules=findings.rules,
            address=origin.address or origin.reference,
            checksum=findings.checksum,
            form=findings.form,
            item_type=work.engine.columns(nested(findings.tables["items"]))["item"],
            tables=list(tables),
            views=views,
            notes=notes + findings.notes,
        ),
    )
    script = (
        ""
        if work.engine.is_distributed
        else _script(work, record, kept if origin.is_kept else {}, findings)
    )
    Publisher(catalog).publish(record, tables, script)


def _script(work: Workspace, record: Record, kept: dict[str, Sql], findings: Findings) -> str:
    """The statements that were run, then the rules from their scratch tables.

    A file or a frame may be gone, so the script starts from the transactions that were kept.
    """
    restore = "CREATE TEMP TABLE $scratch AS SELECT * FROM $stored"
    start = [
        fragment(restore, scratch=table, stored=record.table(name, in_view=True))
        for name, table in kept.items()
    ]
    scratch = {name: nested(select) for name, select in findings.tables.items()}
    rules = Views(work.engine, record, scratch)["rules"].select
    end = fragment("$rules\nORDER BY lift DESC, support_count DESC, rule_id", rules=rules)
    return "".join(f"{statement.text};\n\n" for statement in [*start, *work.script, end])

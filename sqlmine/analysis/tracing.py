"""The transactions behind a rule."""

from dataclasses import replace

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.rereading import mined_transactions
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.options.answers import Tracing
from sqlmine.sql.binder import bind
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record


def trace(work: Workspace, catalog: Catalog, record: Record, request: Tracing) -> Answer:
    record.require_applicable("transactions")
    antecedent_id, consequent_id = divmod(request.rule_id, record.schema.stride)
    sides = bind(
        "analysis/rule_sides",
        rules=record.table("rules"),
        itemsets=record.table("itemsets"),
        antecedent_id=antecedent_id,
        consequent_id=consequent_id,
    )
    if not work.engine.rows(sides):
        raise SqlmineError(
            f"There is no rule {request.rule_id} in {record.name}; see its rule_id column."
        )
    reread = mined_transactions(work, record)
    select = bind(
        "analysis/traced",
        rule_sides=sides,
        lines=reread.data.lines,
        items=reread.items,
        described=reread.census.described_items(),
        antecedent_id=antecedent_id,
        with_consequent=request.breaking == record.kind.consequents_are_absent,
        ids=reread.id_columns(),
    )
    answer = work.answer(select)
    table = Answer(work.engine, answer, [], "transaction", notes=reread.notes)
    return replace(table.led_by("items", ["items"]), limit=request.limit)

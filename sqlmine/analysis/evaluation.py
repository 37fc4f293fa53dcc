"""The rules' counts on other data."""

from dataclasses import replace

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.delivery import deliver
from sqlmine.analysis.item_columns import StoredSets, rule_sides
from sqlmine.analysis.rereading import other_transactions
from sqlmine.analysis.selection import shown_columns, ties
from sqlmine.engines.workspace import Workspace
from sqlmine.options.answers import OtherData
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record
from sqlmine.views.measures import main_measures

SHOWN = [
    "antecedent",
    "consequent",
    "support_count",
    "new_support_count",
    "confidence",
    "new_confidence",
    "lift",
    "new_lift",
]


def evaluate(work: Workspace, catalog: Catalog, record: Record, request: OtherData) -> Answer:
    record.require_applicable("evaluate")
    reread = other_transactions(work, record, request, "max_basket_size")
    if request.reading.source is None and request.reading.query is None:
        reread.notes.append("This is the mined source; only rows that were not mined test a rule.")
    tables, schema = record.tables(), record.schema
    counts = record.kind.recount(work, reread, tables["itemsets"])
    recounted = bind(
        "analysis/recounted_rules",
        counts=work.table("counts", counts),
        rules=tables["rules"],
        itemsets=tables["itemsets"],
        groups=reread.census.groups,
    )
    new_schema = replace(schema, has_own_counts=True)
    select = bind(
        "analysis/evaluation",
        mined=record.view("rules"),
        new=main_measures(new_schema, tables | {"rules": recounted}),
        extras=schema.group_columns,
    )
    answer = deliver(work, catalog, select, request.into)
    order = [Sql("lift DESC"), *ties("rule_id")]
    shown = shown_columns(record, SHOWN)
    sides = _own_sides(work, record)
    return Answer(work.engine, answer, order, "rule", None, shown, reread.notes, sides)


def _own_sides(work: Workspace, record: Record) -> StoredSets:
    """The answer outlasts a refresh, so it needs its own copy of what its rule ids stand for."""
    copies = {
        name: work.answer(
            bind_text(
                "SELECT $columns FROM stored", columns=Sql(columns), stored=record.table(name)
            )
        )
        for name, columns in (
            ("items", "item_id, item, label, negated"),
            ("itemsets", "itemset_id, item_ids"),
        )
    }

    return rule_sides(record.schema.stride, copies)

"""The best rules that a basket sets off: as items to offer, or as a class."""

from dataclasses import dataclass, replace
from typing import Any

from sqlmine.analysis.answer import LazyTable
from sqlmine.analysis.delivery import deliver
from sqlmine.analysis.rereading import RecodedData, ancestry_for, other_transactions, require_kind
from sqlmine.analysis.selection import with_filter
from sqlmine.counting.matching import Matches
from sqlmine.engines.base import Engine, Workspace
from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.messages.mistakes import unknown
from sqlmine.messages.wording import counted, spell
from sqlmine.options.answers import Predicting, Recommending
from sqlmine.sources.origins import find_table
from sqlmine.sources.spellings import spelling_key
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, identifier
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record
from sqlmine.views.measures import check_rank_by, measured

OFFER_COLUMNS = ["rank", "label", "antecedent", "support_count", "confidence", "lift"]


@dataclass(frozen=True, eq=False, repr=False)
class Predictions(LazyTable):
    # Among the rows whose true class is there:
    accuracy: float | None = None
    baseline: float | None = None  # of always predicting the commonest class


def refuse_item_as_source(engine: Engine, record: Record, text: str) -> None:
    if find_table(engine.objects(), text) or matching_files(text):
        return
    if (text,) in engine.rows(bind("analysis/item_names", items=record.table("items"))):
        raise SqlmineError(f"{text!r} is an item, not a source. Use {spell('basket', text)}.")


def recommend_one(engine: Engine, record: Record, request: Recommending) -> LazyTable:
    require_kind(record, "recommend", "apriori")
    if request.source is not None or request.query:
        raise SqlmineError(f"Give either {spell('basket')} or a source of baskets.")
    tables = record.tables()
    known = _basket_items(engine, record, request)
    item_ids = sorted({item_id for item_id, _ in known}) or [0]
    fired = bind("analysis/antecedents_within", itemsets=tables["itemsets"], item_ids=item_ids)
    offers = bind(
        "analysis/one_basket_offers",
        offers=_ranked_offers(engine, record, request, fired),
        items=tables["items"],
        item_ids=item_ids,
        top=request.top,
        extras=record.schema.group_columns,
    )
    unseen = [item for item in request.basket if item and item not in {name for _, name in known}]
    names = bind("analysis/item_names", items=tables["items"])
    frequent = [name for (name,) in engine.rows(names)] if unseen else []
    notes = [str(unknown("frequent item", item, frequent, choices=False)) for item in unseen]
    groups = list(record.schema.group_columns)
    order = [identifier(column) for column in (*groups, "rank")]
    table = LazyTable(engine, offers, order, "recommendation", None, groups + OFFER_COLUMNS, notes)
    if request.filter:
        table.types  # noqa: B018 (a mistake in it should show now)
    return table


def _basket_items(engine: Engine, record: Record, request: Recommending) -> list[tuple[Any, ...]]:
    """Rows of a stored item's id, and the name in the basket that stands for it."""
    with Workspace(engine) as work:
        ancestry = ancestry_for(work, record, request, whole=False)
        texts = {
            "name": "name",
            "item": "CAST(item AS VARCHAR)",
            "given": "given.code",
            "code": "ancestry.code",
        }
        select = bind(
            "analysis/basket_items",
            items=record.table("items"),
            names=request.basket,
            fold=record.fold,
            ancestry=ancestry,
            **{f"{name}_key": spelling_key(Sql(text), record.fold) for name, text in texts.items()},
        )
        return engine.rows(select)


def recommend_all(
    work: Workspace, catalog: Catalog, record: Record, request: Recommending
) -> LazyTable:
    require_kind(record, "recommend", "apriori")
    reread = other_transactions(work, record, request)
    if work.engine.is_distributed and not reread.data.settled.get("transaction"):
        raise SqlmineError(
            f"Spark's rows have no numbers, so give a column of ids with {spell('transaction')}."
        )
    matched, offers, fired = _fire(work, record, request, reread)
    best = bind(
        "analysis/best_offers",
        fired=fired,
        offers=offers,
        lines=reread.data.lines,
        items=reread.items,
        transactions=matched.transactions,
        top=request.top,
    )
    select = bind(
        "analysis/recommendations",
        best=work.table("best", best),
        offers=offers,
        items=record.table("items"),
        transactions=matched.transactions,
        ids=reread.id_columns(),
        extras=record.schema.group_columns,
    )
    reread.census.require_unchanged(work)
    answer = deliver(work, catalog, select, request.into)
    return LazyTable(work.engine, answer, [], "recommendation", notes=reread.notes).led_by(
        "rank", OFFER_COLUMNS
    )


def predict(work: Workspace, catalog: Catalog, record: Record, request: Predicting) -> Predictions:
    require_kind(record, "predict", "apriori", "gri")
    engine, target = work.engine, _target(work.engine, record)
    reread = other_transactions(work, record, request)
    matched, offers, fired = _fire(work, record, request, reread)
    predictions = work.table(
        "predictions",
        bind(
            "analysis/predictions",
            fired=fired,
            offers=offers,
            items=record.table("items"),
            itemsets=record.table("itemsets"),
            transactions=matched.transactions,
            lines=reread.data.lines,
            described=reread.census.described_items(),
            target=target,
        ),
    )
    judged, accuracy, baseline = engine.row(bind("analysis/accuracy", predictions=predictions))
    notes = list(reread.notes)
    if judged:
        notes.append(
            f"Right for {accuracy:.1%} of {counted(judged, 'row')}; the commonest class alone, {baseline:.1%}."
        )
    select = bind_text(
        "SELECT $ids, predicted, actual, predicted = actual AS is_correct, rule_id, antecedent, confidence "
        "FROM predictions",
        predictions=predictions,
        ids=reread.id_columns(),
    )
    answer = deliver(work, catalog, select, request.into)
    table = Predictions(
        engine, answer, [], "prediction", notes=notes, accuracy=accuracy, baseline=baseline
    )
    return table.led_by("predicted", ["predicted", "actual", "antecedent", "confidence"])


def _target(engine: Engine, record: Record) -> str:
    tables = {name: record.table(name) for name in ("rules", "itemsets", "items")}
    targets = [attribute for (attribute,) in engine.rows(bind("analysis/targets", **tables))]
    if len(targets) != 1 or targets[0] is None:
        raise SqlmineError(
            f"To predict, a result needs rules whose consequents are the values of one column. "
            f"Mine with {spell('consequent', next(filter(None, targets), 'COLUMN'))}."
        )
    return str(targets[0])


def _fire(
    work: Workspace, record: Record, request: Predicting, reread: RecodedData
) -> tuple[Matches, Sql, Sql]:
    """The baskets, the ranked offers, and rows of (basket, antecedent_id) for what they hold."""
    offers = work.table("offers", _ranked_offers(work.engine, record, request, None))
    itemsets = record.table("itemsets")
    matched = reread.match(
        work,
        bind_text(
            "SELECT itemset_id AS set_id, item_ids FROM itemsets "
            "WHERE itemset_id IN (SELECT antecedent_id FROM offers)",
            offers=offers,
            itemsets=itemsets,
        ),
    )
    fired = bind(
        "analysis/fired",
        matches=matched.matches,
        transactions=matched.transactions,
        itemsets=itemsets,
    )
    return matched, offers, fired


def _ranked_offers(
    engine: Engine, record: Record, request: Predicting, antecedents: Sql | None
) -> Sql:
    """One row per item of a rule's consequent, numbered from the best rule down."""
    schema, tables = record.schema, record.tables()
    measure = request.rank_by or ("position" if "position" in schema.rule_columns else "confidence")
    check_rank_by(measure, list(schema.rule_columns))
    if antecedents:
        template = "SELECT * FROM rules WHERE antecedent_id IN (SELECT itemset_id FROM antecedents)"
        tables["rules"] = bind_text(template, rules=tables["rules"], antecedents=antecedents)
        if not schema.has_labels:  # only these need making
            template = "SELECT * FROM sets WHERE size <= $most OR itemset_id IN (SELECT itemset_id FROM antecedents)"
            tables["itemsets"] = bind_text(
                template,
                sets=tables["itemsets"],
                most=schema.max_consequent,
                antecedents=antecedents,
            )
    rules = measured(
        replace(schema, rule_columns=schema.rule_columns | {"group_id": "INTEGER"}), tables
    )
    return bind(
        "analysis/offers",
        rules=with_filter(engine, rules, [], request.filter),
        itemsets=tables["itemsets"],
        measure=Sql("-position") if measure == "position" else identifier(measure),
        stride=schema.stride,
        max_consequent=schema.max_consequent,
        extras=schema.group_columns,
    )

"""Each row's class, by the best rule that it sets off."""

from dataclasses import dataclass

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.delivery import deliver
from sqlmine.analysis.offers import fire
from sqlmine.analysis.rereading import other_transactions
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import counted, spell
from sqlmine.options.answers import Predicting
from sqlmine.sql.binder import bind, bind_text
from sqlmine.store.catalog import Catalog
from sqlmine.store.record import Record


@dataclass(frozen=True, eq=False)
class ScoredAnswer(Answer):
    # Among the rows whose true class is there:
    accuracy: float | None = None
    baseline: float | None = None  # of always predicting the commonest class


def predict(work: Workspace, catalog: Catalog, record: Record, request: Predicting) -> ScoredAnswer:
    record.require_applicable("predict")
    engine, target = work.engine, _target(work.engine, record)
    reread = other_transactions(work, record, request.data)
    matched, offers, fired = fire(work, record, request.ranking, reread)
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
    answer = deliver(work, catalog, select, request.data.into)
    table = ScoredAnswer(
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

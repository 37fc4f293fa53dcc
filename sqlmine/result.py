"""A mined result, by name."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.bundles import choose_bundles
from sqlmine.analysis.comparison import compare, select_comparison
from sqlmine.analysis.delivery import written
from sqlmine.analysis.evaluation import evaluate
from sqlmine.analysis.findings import select_findings
from sqlmine.analysis.prediction import predict
from sqlmine.analysis.recommendation import recommend_all, recommend_one
from sqlmine.analysis.selection import select_itemsets, select_levels, select_rules
from sqlmine.analysis.tracing import trace
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace, open_workspace
from sqlmine.messages.wording import counted, printable, spell
from sqlmine.options.answers import (
    Bundling,
    Comparing,
    Explaining,
    ItemsetSelection,
    OtherData,
    Plotting,
    Predicting,
    Publishing,
    Recommending,
    Reporting,
    RuleSelection,
    Tracing,
)
from sqlmine.options.declaring import Options
from sqlmine.options.signatures import takes
from sqlmine.presentation.interchange import mlxtend_frames
from sqlmine.presentation.overview import Overview
from sqlmine.presentation.plots import Plot, plot
from sqlmine.presentation.progress import progress
from sqlmine.presentation.report import write_report
from sqlmine.rows import (
    Bundle,
    Comparison,
    Evaluation,
    Finding,
    Itemset,
    Recommendation,
    Rule,
    SearchLevel,
    Transaction,
)
from sqlmine.store.catalog import Catalog, latest, writing
from sqlmine.store.inputs import require_unused
from sqlmine.store.publishing import publish_to
from sqlmine.store.record import Record
from sqlmine.store.writer import ResultWriter
from sqlmine.table import LazyTable, Predictions


def _verb[Request: Options, Returned](
    options: type[Request],
) -> Callable[[Callable[[Result, Request], Returned]], Callable[..., Returned]]:
    """A method that takes these options as keywords, and that an engine may lack."""

    def decorate(method: Callable[[Result, Request], Returned]) -> Callable[..., Returned]:
        @wraps(method)
        def checked(self: Result, request: Request) -> Returned:
            self._engine.require_verb(method.__name__)
            return method(self, request)

        return takes(options)(checked)

    return decorate


class Result:
    """The rules and itemsets that are stored under a name. It follows a refresh."""

    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self.name = name

    @property
    def transactions_mined(self) -> int:
        return self._record().transactions

    @property
    def settings(self) -> dict[str, Any]:
        """The options that it was mined with, including those that sqlmine chose."""
        return self._record().settings

    @property
    def summary(self) -> str:
        """What was found, and how the source was read."""
        record = self._record()
        details = record.details
        headline = (
            f"{record.name}: {counted(details.rules, 'rule')} and "
            f"{counted(details.itemsets, 'itemset')} in "
            f"{counted(record.transactions, 'transaction')}."
        )
        return "\n".join(map(printable, [headline, *details.notes]))

    @_verb(RuleSelection)
    def rules(self, request: RuleSelection) -> LazyTable[Rule]:
        """The rules, strongest first."""
        return self._table(select_rules, request)

    @_verb(ItemsetSelection)
    def itemsets(self, request: ItemsetSelection) -> LazyTable[Itemset]:
        """The frequent itemsets, commonest first."""
        return self._table(select_itemsets, request)

    @_verb(RuleSelection)
    def findings(self, request: RuleSelection) -> LazyTable[Finding]:
        """What beats chance: a row for each theme, with its leading rule."""
        return self._table(select_findings, request)

    @_verb(Bundling)
    def bundles(self, request: Bundling) -> LazyTable[Bundle]:
        """Itemsets to act on, with no item used twice."""
        return self._table(choose_bundles, request)

    @_verb(Comparing)
    def compare(self, request: Comparing) -> LazyTable[Comparison]:
        """Each item's and rule's rate in a group against the rest. It is left as a view."""
        with self._engine.session():
            unstored, notes = self._apply(compare, request)
            if unstored is not None:
                return LazyTable(unstored)
            table = self._table(select_comparison, request)
            table.notes.extend(notes)
            return table

    @_verb(Recommending)
    def recommend(self, request: Recommending) -> LazyTable[Recommendation]:
        """Items to offer with one basket (a list of items), or with each basket of a source."""
        source, into = request.data.reading.source, request.data.into
        if isinstance(source, list | tuple | set):
            request = Recommending.of(
                **request.given() | {"source": None, "basket": source or [""]}
            )
        if not request.basket:
            return LazyTable(self._apply(recommend_all, request))
        offers = self._table(recommend_one, request)
        return LazyTable(offers.read(partial(written, into=into))) if into else offers

    @_verb(OtherData)
    def evaluate(self, request: OtherData) -> LazyTable[Evaluation]:
        """Each rule's counts, confidence and lift on other data, beside the mined ones."""
        return LazyTable(self._apply(evaluate, request))

    @_verb(Predicting)
    def predict(self, request: Predicting) -> Predictions:
        """Each row's class by its best matching rule, or else the commonest class."""
        return Predictions(self._apply(predict, request))

    @_verb(Tracing)
    def transactions(self, request: Tracing) -> LazyTable[Transaction]:
        """The transactions that support a rule, or that break it."""
        return LazyTable(self._apply(trace, request))

    @_verb(Explaining)
    def explain(self, request: Explaining) -> LazyTable[SearchLevel] | str:
        """The levels of the search, or the SQL that it ran."""
        if not request.sql:
            return self._table(select_levels, request)
        self._engine.require(self._engine.can.scripts, f"explain with {spell('sql')}")
        with self._engine.snapshot():
            catalog = Catalog(self._engine)
            return catalog.script(catalog.get(self.name))

    def materialize(self) -> Result:
        """Turn the views into tables of the same names."""
        with writing(self._engine) as catalog:
            ResultWriter(catalog).materialize(catalog.get(self.name))
        return self

    @_verb(Plotting)
    def plot(self, request: Plotting) -> Plot:
        """A chart of the chosen rules, to show in a notebook or to save."""
        with self._engine.snapshot():
            chart = plot(self._overview(request.selection), request.kind)
        if request.output:
            require_unused(self._engine, request.output)
            chart.save(request.output)
        return chart

    @_verb(Reporting)
    def report(self, request: Reporting) -> Path:
        """Write one page, with charts and a table of the chosen rules, that opens offline."""
        require_unused(self._engine, request.output)
        with self._engine.snapshot():
            write_report(self._overview(request.selection), request.output)
        return request.output

    @_verb(Publishing)
    def publish(self, request: Publishing) -> Path:
        """Write the result alone to a small DuckDB file, in place of its previous copy there."""
        with open_workspace(self._engine) as work, self._engine.snapshot():
            publish_to(work, self._record(), request.to.expanduser())
        return request.to

    def to_mlxtend(self) -> tuple[Any, Any]:
        """The frequent itemsets and the rules, as the two pandas frames that mlxtend gives."""
        with self._engine.snapshot():
            engine, record = self._engine, self._record()
            itemsets = select_itemsets(engine, record, ItemsetSelection())
            rules = select_rules(engine, record, RuleSelection())
            return mlxtend_frames(list(record.schema.group_columns), itemsets, rules)

    def __repr__(self) -> str:
        return self.summary

    def _apply[Request: Options, Returned](
        self, verb: Callable[[Workspace, Catalog, Record, Request], Returned], request: Request
    ) -> Returned:
        engine = self._engine
        with engine.session(), progress() as report, open_workspace(engine, report) as work:
            with engine.snapshot():
                catalog = Catalog(engine, work.objects)
            return verb(work, catalog, catalog.get(self.name), request)

    def _table[Request: Options](
        self, verb: Callable[[Engine, Record, Request], Answer], request: Request
    ) -> LazyTable[Any]:
        """A table of the result's rows, which follows a refresh but not a drop."""
        with self._engine.snapshot():
            record = self._record()
            answer = verb(self._engine, record, request)

        def renew() -> Answer:
            nonlocal record, answer
            if (now := latest(self._engine, record)) is not record:
                record, answer = now, verb(self._engine, now, request)
            return answer

        return LazyTable(answer, renew)

    def _overview(self, selection: RuleSelection) -> Overview:
        record = self._record()
        return Overview(self._engine, record, select_rules(self._engine, record, selection))

    def _record(self) -> Record:
        with self._engine.snapshot():
            return Catalog(self._engine).get(self.name)

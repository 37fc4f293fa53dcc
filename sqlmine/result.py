"""A mined result, by name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from sqlmine.analysis.answer import LazyTable
from sqlmine.analysis.bundles import choose_bundles
from sqlmine.analysis.comparison import compare, select_comparison
from sqlmine.analysis.delivery import written
from sqlmine.analysis.evaluation import evaluate
from sqlmine.analysis.findings import distinct_findings
from sqlmine.analysis.recommendation import (
    Predictions,
    predict,
    recommend_all,
    recommend_one,
    refuse_item_as_source,
)
from sqlmine.analysis.selection import select_itemsets, select_levels, select_rules
from sqlmine.analysis.tracing import trace
from sqlmine.engines.base import Engine, Workspace
from sqlmine.messages.wording import counted, printable, spell
from sqlmine.options.answers import (
    Applying,
    Bundling,
    Comparing,
    Explaining,
    ItemsetSelection,
    Plotting,
    Predicting,
    Publishing,
    Recommending,
    Reporting,
    RuleSelection,
    Tracing,
)
from sqlmine.options.declaring import takes
from sqlmine.presentation.progress import progress
from sqlmine.store.catalog import Catalog, latest, writing
from sqlmine.store.inputs import require_unused
from sqlmine.store.record import Record
from sqlmine.store.writer import ResultWriter

if TYPE_CHECKING:
    from sqlmine.presentation.overview import Overview
    from sqlmine.presentation.plots import Plot

Request = TypeVar("Request")
Answer = TypeVar("Answer")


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

    @takes(RuleSelection)
    def rules(self, request: RuleSelection) -> LazyTable:
        """The rules, strongest first."""
        return self._table(select_rules, request)

    @takes(ItemsetSelection)
    def itemsets(self, request: ItemsetSelection) -> LazyTable:
        """The frequent itemsets, commonest first."""
        return self._table(select_itemsets, request)

    @takes(RuleSelection)
    def findings(self, request: RuleSelection) -> LazyTable:
        """The top rules, without the redundant ones and the rearrangements of better ones."""
        return self._table(distinct_findings, request)

    @takes(Bundling)
    def bundles(self, request: Bundling) -> LazyTable:
        """Itemsets to act on, with no item used twice."""
        self._engine.require_duckdb("bundles")
        return self._table(choose_bundles, request)

    @takes(Comparing)
    def compare(self, request: Comparing) -> LazyTable:
        """Each item's and rule's rate in a group against the rest. It is left as a view."""
        self._engine.require_duckdb("compare")
        with self._engine.session():
            unstored, notes = self._apply(compare, request)
            if unstored is not None:
                return unstored
            table = self._table(select_comparison, request)
            table.notes.extend(notes)
            return table

    @takes(Recommending)
    def recommend(self, request: Recommending) -> LazyTable:
        """Items to offer with one basket, or with each basket of a source."""
        if isinstance(request.source, list | tuple | set):
            request = replace(request, source=None, basket=request.source or [""])
        if isinstance(request.source, str):
            with self._engine.snapshot():
                refuse_item_as_source(self._engine, self._record(), request.source)
        if request.basket:
            offers = self._table(recommend_one, request)
            return offers.read(partial(written, into=request.into)) if request.into else offers
        return self._apply(recommend_all, request)

    @takes(Applying)
    def evaluate(self, request: Applying) -> LazyTable:
        """Each rule's counts, confidence and lift on other data, beside the mined ones."""
        self._engine.require_duckdb("evaluate")
        return self._apply(evaluate, request)

    @takes(Predicting)
    def predict(self, request: Predicting) -> Predictions:
        """Each row's class by its best matching rule, or else the commonest class."""
        self._engine.require_duckdb("predict")
        return self._apply(predict, request)

    @takes(Tracing)
    def transactions(self, request: Tracing) -> LazyTable:
        """The transactions that support a rule, or that break it."""
        self._engine.require_duckdb("transactions")
        return self._apply(trace, request)

    @takes(Explaining)
    def explain(self, request: Explaining) -> LazyTable | str:
        """The levels of the search, or the SQL that it ran."""
        if request.sql:
            self._engine.require_duckdb(f"explain with {spell('sql')}")
            with self._engine.snapshot():
                catalog = Catalog(self._engine)
                return catalog.script(catalog.get(self.name))
        return self._table(select_levels, request)

    def materialize(self) -> "Result":
        """Turn the views into tables of the same names."""
        with writing(self._engine) as catalog:
            ResultWriter(catalog).materialize(catalog.get(self.name))
        return self

    @takes(Plotting)
    def plot(self, request: Plotting) -> "Plot":
        """A chart of the chosen rules, to show in a notebook or to save."""
        from sqlmine.presentation.plots import plot

        with self._engine.snapshot():
            chart = plot(self._overview(request), request.kind)
        if request.output:
            require_unused(self._engine, request.output)
            chart.save(request.output)
        return chart

    @takes(Reporting)
    def report(self, request: Reporting) -> Path:
        """Write one page, with charts and a table of the chosen rules, that opens offline."""
        from sqlmine.presentation.report import write_report

        require_unused(self._engine, request.output)
        with self._engine.snapshot():
            write_report(self._overview(request), request.output)
        return Path(request.output)

    @takes(Publishing)
    def publish(self, request: Publishing) -> Path:
        """Write the result alone to a small DuckDB file, in place of its previous copy there."""
        from sqlmine.store.publishing import publish_to

        with self._engine.workspace() as work, self._engine.snapshot():
            publish_to(work, self._record(), request.to.expanduser())
        return Path(request.to)

    def to_mlxtend(self) -> tuple[Any, Any]:
        """The frequent itemsets and the rules, as the two pandas frames that mlxtend gives."""
        from sqlmine.presentation.interchange import mlxtend_frames

        with self._engine.snapshot():
            return mlxtend_frames(self.itemsets(), self.rules())

    def __repr__(self) -> str:
        return self.summary

    def _apply(
        self, verb: Callable[[Workspace, Catalog, Record, Request], Answer], request: Request
    ) -> Answer:
        with self._engine.session(), progress() as report, self._engine.workspace(report) as work:
            with self._engine.snapshot():
                catalog = Catalog(self._engine)
            return verb(work, catalog, catalog.get(self.name), request)

    def _table(
        self, verb: Callable[[Engine, Record, Request], LazyTable], request: Request
    ) -> LazyTable:
        """A table of the result's rows, which follows a refresh but not a drop."""
        with self._engine.snapshot():
            record = self._record()
            table = verb(self._engine, record, request)

        def renew() -> LazyTable:
            nonlocal record, table
            if (now := latest(self._engine, record)) is not record:
                record, table = now, verb(self._engine, now, request)
            return table

        return replace(table, renew=renew)

    def _overview(self, request: RuleSelection) -> "Overview":
        from sqlmine.presentation.overview import Overview

        record = self._record()
        return Overview(self._engine, record, select_rules(self._engine, record, request))

    def _record(self) -> Record:
        with self._engine.snapshot():
            return Catalog(self._engine).get(self.name)

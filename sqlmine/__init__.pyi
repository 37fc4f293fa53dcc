# Made from the declared options by `python tests/make_stub.py`. Do not edit.

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, overload

import duckdb
from pyspark.sql import SparkSession

from sqlmine.errors import SqlmineError, TooLargeError
from sqlmine.presentation.plots import Plot
from sqlmine.profile import Profile
from sqlmine.rows import (
    Bundle,
    Comparison,
    Evaluation,
    Finding,
    Itemset,
    Recommendation,
    ResultEntry,
    Rule,
    SearchLevel,
    Transaction,
)
from sqlmine.table import LazyTable, Predictions

__all__ = ["Database", "LazyTable", "Result", "SqlmineError", "TooLargeError", "connect"]

def connect(
    database: str | PathLike[str] | duckdb.DuckDBPyConnection | SparkSession | None = None,
    *,
    threads: int | None = None,
    memory_limit: str | None = None,
    read_only: bool = False,
) -> Database:
    """Open a DuckDB file, a database in memory (no argument) or a Spark Connect address (`sc://host:port`); or borrow an open connection or a SparkSession."""

class Database:
    def profile(
        self,
        source: Any = None,
        *,
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        fill_down: bool | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
    ) -> Profile:
        """Describe a source's transactions, and what several supports would yield."""
    def result(self, name: str) -> Result:
        """A stored result."""
    def results(self) -> LazyTable[ResultEntry]:
        """List the stored results."""
    def refresh(self, name: str, source: object = None) -> Result:
        """Mine a result again: its stored settings on today's data."""
    def drop(self, name: str) -> None:
        """Remove a result, with its views."""
    def close(self) -> None:
        """Close a connection that sqlmine opened; give a borrowed one its settings back."""
    def __enter__(self) -> Self: ...
    def __exit__(self, *_: object) -> None: ...
    def mine(
        self,
        source: Any = None,
        *,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        min_confidence: float | str | Fraction = 0.1,
        antecedent: str | float | date | Iterable[str | float | date] | None = None,
        consequent: str | float | date | Iterable[str | float | date] | None = None,
        exclude: str | float | date | Iterable[str | float | date] | None = None,
        require: str | float | date | Iterable[str | float | date] | None = None,
        max_length: int | None = None,
        max_antecedent: int | None = None,
        max_consequent: int = 1,
        max_support: float | str | Fraction | None = None,
        max_rule_support: float | str | Fraction | None = None,
        min_lift: float | str | Fraction | None = None,
        min_customers: int | None = None,
        support_basis: Literal["rule", "antecedent"] = "rule",
        empty_antecedent: bool = False,
        top: int | None = None,
        rank_by: str = "lift",
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        fill_down: bool | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        by: str | Iterable[str] | None = None,
        customer: str | None = None,
        value: str | None = None,
        hierarchy: Any = None,
        level: str | Iterable[str] | None = None,
        across: str | None = None,
        name: str | None = None,
        materialize: bool = False,
        max_itemsets: int = 10000000,
        max_rules: int = 50000000,
        method: Literal["auto", "masks", "bitmaps", "plain"] = "auto",
    ) -> Result:
        """Find association rules in a table or a file, and store them as views."""
    def negatives(
        self,
        source: Any = None,
        *,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        max_lift: float | str | Fraction = 0.5,
        min_expected: int = 5,
        min_confidence: float | str | Fraction = 0.1,
        antecedent: str | float | date | Iterable[str | float | date] | None = None,
        consequent: str | float | date | Iterable[str | float | date] | None = None,
        exclude: str | float | date | Iterable[str | float | date] | None = None,
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        fill_down: bool | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        by: str | Iterable[str] | None = None,
        name: str | None = None,
        materialize: bool = False,
        max_itemsets: int = 10000000,
        max_rules: int = 50000000,
        method: Literal["auto", "masks", "bitmaps", "plain"] = "auto",
    ) -> Result:
        """Find rules "A => not B": items that meet far less often than chance predicts."""
    def gri(
        self,
        source: Any = None,
        *,
        target: str | Iterable[str] | None = None,
        consequent: str | float | date | Iterable[str | float | date] | None = None,
        top: int = 20,
        max_antecedent: int = 3,
        cover: bool = False,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        min_confidence: float | str | Fraction = 0.0,
        min_gain: float | str | Fraction = 0.05,
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        name: str | None = None,
        materialize: bool = False,
    ) -> Result:
        """Find the rules, with numeric cuts, that say most about a target column."""
    def lags(
        self,
        source: Any = None,
        *,
        entity: str | None = None,
        time: str | None = None,
        step: str | float | None = None,
        max_lag: int | None = None,
        min_gap: int | None = None,
        max_gap: int | None = None,
        min_support: float | str | Fraction | None = None,
        min_count: int = 5,
        min_confidence: float | str | Fraction = 0.0,
        min_lift: float | str | Fraction | None = None,
        repurchase: bool = False,
        antecedent: str | float | date | Iterable[str | float | date] | None = None,
        consequent: str | float | date | Iterable[str | float | date] | None = None,
        exclude: str | float | date | Iterable[str | float | date] | None = None,
        query: str | None = None,
        where: str | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        name: str | None = None,
        materialize: bool = False,
    ) -> Result:
        """Find rules across time: A now, B some steps later."""

class Result:
    name: str
    @property
    def transactions_mined(self) -> int: ...
    @property
    def settings(self) -> dict[str, Any]:
        """The options that it was mined with, including those that sqlmine chose."""
    @property
    def summary(self) -> str:
        """What was found, and how the source was read."""
    def rules(
        self,
        *,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        filter: str | None = None,
        sort: str | None = None,
        limit: int | None = None,
        min_confidence: float | str | Fraction | None = None,
        min_lift: float | str | Fraction | None = None,
        min_leverage: float | str | Fraction | None = None,
        min_conviction: float | str | Fraction | None = None,
        antecedent_has: str | float | date | Iterable[str | float | date] | None = None,
        consequent_has: str | float | date | Iterable[str | float | date] | None = None,
        significant: bool | None = None,
        redundant: bool | None = None,
    ) -> LazyTable[Rule]:
        """The rules, strongest first."""
    def itemsets(
        self,
        *,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        filter: str | None = None,
        sort: str | None = None,
        limit: int | None = None,
        min_size: int | None = None,
        has: str | float | date | Iterable[str | float | date] | None = None,
        kind: Literal["closed", "maximal", "generator"] | None = None,
    ) -> LazyTable[Itemset]:
        """The frequent itemsets, commonest first."""
    def findings(
        self,
        *,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        filter: str | None = None,
        sort: str | None = None,
        limit: int | None = None,
        min_confidence: float | str | Fraction | None = None,
        min_lift: float | str | Fraction | None = None,
        min_leverage: float | str | Fraction | None = None,
        min_conviction: float | str | Fraction | None = None,
        antecedent_has: str | float | date | Iterable[str | float | date] | None = None,
        consequent_has: str | float | date | Iterable[str | float | date] | None = None,
        significant: bool | None = None,
        redundant: bool | None = None,
    ) -> LazyTable[Finding]:
        """What beats chance: a row for each theme, with its leading rule."""
    def bundles(
        self, *, top: int = 20, rank_by: Literal["excess", "item_value", "basket_value"] = "excess"
    ) -> LazyTable[Bundle]:
        """Itemsets to act on, with no item used twice."""
    def compare(
        self,
        *,
        significant: bool | None = None,
        filter: str | None = None,
        sort: str = "holm_p",
        limit: int | None = None,
    ) -> LazyTable[Comparison]:
        """Each item's and rule's rate in a group against the rest. It is left as a view."""
    def recommend(
        self,
        source: Any = None,
        *,
        basket: str | float | date | Iterable[str | float | date] | None = None,
        top: int = 5,
        rank_by: str | None = None,
        filter: str | None = None,
        into: str | None = None,
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        fill_down: bool | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        hierarchy: Any = None,
    ) -> LazyTable[Recommendation]:
        """Items to offer with one basket (a list of items), or with each basket of a source."""
    def evaluate(
        self,
        source: Any = None,
        *,
        into: str | None = None,
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        fill_down: bool | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        hierarchy: Any = None,
    ) -> LazyTable[Evaluation]:
        """Each rule's counts, confidence and lift on other data, beside the mined ones."""
    def predict(
        self,
        source: Any = None,
        *,
        rank_by: str | None = None,
        filter: str | None = None,
        into: str | None = None,
        query: str | None = None,
        where: str | None = None,
        transaction: str | Iterable[str] | None = None,
        fill_down: bool | None = None,
        columns: str | Iterable[str] | None = None,
        skip_columns: str | Iterable[str] | None = None,
        missing: str | float | Iterable[str | float] | None = None,
        weight: str | None = None,
        layout: Literal["long", "baskets", "flags", "attributes"] | None = None,
        item: str | Iterable[str] | None = None,
        separator: str | None = None,
        multiselect: str | Iterable[str] | None = None,
        quantity: str | Literal[False] | None = None,
        bins: int | str | Sequence[float] | Mapping[str, int | Sequence[float]] | None = None,
        label: Any = None,
        label_column: str | Iterable[str] | None = None,
        max_basket_size: int | None = None,
        ignore_case: bool = False,
        sheet: str | None = None,
        encoding: str | None = None,
        delimiter: str | None = None,
        header: bool | None = None,
        skip_rows: int | None = None,
        time_format: str | None = None,
        decimal: Literal[".", ","] | None = None,
        hierarchy: Any = None,
    ) -> Predictions:
        """Each row's class by its best matching rule, or else the commonest class."""
    def transactions(
        self, rule_id: int, *, breaking: bool = False, limit: int | None = None
    ) -> LazyTable[Transaction]:
        """The transactions that support a rule, or that break it."""
    @overload
    def explain(self, *, sql: Literal[False] = False) -> LazyTable[SearchLevel]: ...
    @overload
    def explain(self, *, sql: Literal[True]) -> str: ...
    def materialize(self) -> Result:
        """Turn the views into tables of the same names."""
    def plot(
        self,
        kind: Literal["scatter", "network", "matrix", "items", "lags"] = "scatter",
        *,
        output: str | PathLike[str] | None = None,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        filter: str | None = None,
        sort: str | None = None,
        limit: int | None = None,
        min_confidence: float | str | Fraction | None = None,
        min_lift: float | str | Fraction | None = None,
        min_leverage: float | str | Fraction | None = None,
        min_conviction: float | str | Fraction | None = None,
        antecedent_has: str | float | date | Iterable[str | float | date] | None = None,
        consequent_has: str | float | date | Iterable[str | float | date] | None = None,
        significant: bool | None = None,
        redundant: bool | None = None,
    ) -> Plot:
        """A chart of the chosen rules, to show in a notebook or to save."""
    def report(
        self,
        output: str | PathLike[str] = "rules.html",
        *,
        min_support: float | str | Fraction | None = None,
        min_count: int | None = None,
        filter: str | None = None,
        sort: str | None = None,
        limit: int | None = None,
        min_confidence: float | str | Fraction | None = None,
        min_lift: float | str | Fraction | None = None,
        min_leverage: float | str | Fraction | None = None,
        min_conviction: float | str | Fraction | None = None,
        antecedent_has: str | float | date | Iterable[str | float | date] | None = None,
        consequent_has: str | float | date | Iterable[str | float | date] | None = None,
        significant: bool | None = None,
        redundant: bool | None = None,
    ) -> Path:
        """Write one page, with charts and a table of the chosen rules, that opens offline."""
    def publish(self, to: str | PathLike[str]) -> Path:
        """Write the result alone to a small DuckDB file, in place of its previous copy there."""
    def to_mlxtend(self) -> tuple[Any, Any]:
        """The frequent itemsets and the rules, as the two pandas frames that mlxtend gives."""

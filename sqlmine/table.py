"""A table of answers that stays in the database until it is read."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.prediction import ScoredAnswer
from sqlmine.presentation.exports import export
from sqlmine.presentation.formats import Format
from sqlmine.presentation.notebook import as_html
from sqlmine.presentation.terminal import page_text
from sqlmine.rows import Prediction

RowType = TypeVar("RowType", covariant=True)


class LazyTable(Generic[RowType]):  # noqa: UP046 (Jedi would not complete the columns of a row)
    """Prints, iterates as named tuples, has a `len`, and converts to a data frame."""

    def __init__(self, answer: Answer, renew: Callable[[], Answer] | None = None) -> None:
        """For the rows of a result, `renew` gives the same answer on the result's latest run."""
        self._first, self._latest = answer, renew or (lambda: answer)
        self.notes = answer.notes  # printed below the table

    @property
    def sql(self) -> str:
        """The query behind the table."""
        return self.read(lambda answer: answer.engine.in_own_dialect(answer.ordered()))

    @property
    def types(self) -> dict[str, str]:
        """The SQL type of each column."""
        return self._first.types

    @property
    def columns(self) -> list[str]:
        return list(self.types)

    def df(self) -> Any:
        """As a pandas DataFrame."""
        return self.read(lambda answer: answer.frame("pandas"))

    def pl(self) -> Any:
        """As a Polars DataFrame."""
        return self.read(lambda answer: answer.frame("polars"))

    def arrow(self) -> Any:
        """As a pyarrow Table."""
        return self.read(lambda answer: answer.frame("pyarrow"))

    def export(
        self, output: str | Path, format: Format | None = None, *, exact: bool = False
    ) -> None:
        """Write every row to a file, in the format of its extension unless one is given.

        In CSV, text that a spreadsheet or a terminal would obey is made inert, unless `exact`.
        """
        self.read(lambda answer: export(answer, Path(output), format, exact=exact))

    def head(self, rows: int = 5) -> Self:
        """The first rows."""
        table, latest = copy(self), self._latest
        table._latest = lambda: latest().head(rows)
        return table

    def values(self, columns: Sequence[str]) -> list[tuple[Any, ...]]:
        """Some columns, as plain rows."""
        return self.read(lambda answer: answer.values(list(columns)))

    def read[Read](self, reader: Callable[[Answer], Read]) -> Read:
        """The reader has the connection to itself, and sees one run of the result: its latest."""
        with self._first.engine.snapshot():
            return reader(self._latest())

    def __len__(self) -> int:
        return self.read(Answer.count)

    def __iter__(self) -> Iterator[RowType]:
        return self.read(Answer.named_tuples)

    def __repr__(self) -> str:
        return self.read(page_text)

    def _repr_html_(self) -> str:
        return self.read(as_html)


class Predictions(LazyTable[Prediction]):
    """`accuracy` is the share that are right, among the rows whose true class is there.

    `baseline` is that of always predicting the commonest class.
    """

    def __init__(self, answer: ScoredAnswer) -> None:
        super().__init__(answer)
        self.accuracy, self.baseline = answer.accuracy, answer.baseline

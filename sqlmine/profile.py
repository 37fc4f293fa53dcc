"""What `Database.profile` gives."""

from sqlmine.analysis.profiling import SourceFigures
from sqlmine.messages.wording import counted, printable
from sqlmine.rows import Row
from sqlmine.table import LazyTable


class Profile:
    """A source's transactions, and what several supports would yield."""

    def __init__(self, figures: SourceFigures) -> None:
        self.transactions, self.items = figures.transactions, figures.items
        self.basket_sizes = figures.basket_sizes  # mean, median, p99 and largest
        self.commonest: LazyTable[Row] = LazyTable(figures.commonest)
        self.supports: LazyTable[Row] = LazyTable(figures.supports)  # at the default confidence
        self.notes = figures.notes

    @property
    def summary(self) -> str:
        sizes = self.basket_sizes
        headline = (
            f"{counted(self.transactions, 'transaction')} and {counted(self.items, 'item')}. A basket "
            f"has {sizes['mean']:.1f} items on average; half have at most {sizes['median']:,}, 99% at "
            f"most {sizes['p99']:,}, and the largest {sizes['largest']:,}."
        )
        return "\n".join(map(printable, [headline, *self.notes]))

    def __repr__(self) -> str:
        return f"{self.summary}\n\n{self.commonest!r}\n\n{self.supports!r}"

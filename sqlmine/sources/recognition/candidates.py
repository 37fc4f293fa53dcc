"""What the readings are drawn from, and how strongly the data speak for each."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from sqlmine.sources.evidence import FEW_ROWS, Column, names
from sqlmine.sources.shapes import Shape
from sqlmine.sources.vocabulary import names_id


class Support(IntEnum):
    POSSIBLE = 0  # it is offered, but never taken unasked
    CUSTOMARY = 1  # nothing speaks against it
    FITS = 2  # the data have its shape
    SURE = 3  # they have a shape that other readings would not explain
    NAMED = 4  # and the columns' names agree


Candidate = tuple[Support, Shape]


@dataclass(frozen=True)
class Question:
    """The first rows, and what the options have said of them."""

    sample: dict[str, Column]
    given: Shape  # its layout may be empty
    spoken_for: list[str]  # the columns that other options use
    is_read_again: bool  # for a stored result
    is_settled: bool  # with that result's options, to which nothing may be added

    @cached_property
    def free(self) -> list[Column]:
        given = self.given
        taken = {*given.other_columns(), *given.item, *given.skip_columns, *self.spoken_for}
        return [c for c in self.sample.values() if not (c.name in taken or c.holds_records)]

    def among(self, names: list[str]) -> list[Column]:
        return [self.sample[name] for name in names]

    def without_ids(self, *, by_name_only: bool = False) -> list[Column]:
        """The free columns, less ids and row numbers."""
        free = self.free

        def is_id(column: Column) -> bool:
            is_unnamed = column.name == "column1"
            if names_id(column.heading) and not (
                is_unnamed or (column.filled and column.is_flags and free[2:])
            ):
                return True
            if (by_name_only and not is_unnamed) or column.gaps or not column.is_unique:
                return False
            is_index = is_unnamed and "column2" not in self.sample  # as R and pandas write one
            is_apart = all(column.counts.keys().isdisjoint(other.counts) for other in free[1:3])
            is_apart &= (
                column.is_code or column.filled > FEW_ROWS or not is_unnamed
            )  # else it may be chance
            is_first = column is free[0] and (is_index or is_apart or column.counts_up)
            return is_first or (column.counts_up and column.filled > 5)

        return [column for column in free if not is_id(column)]

    def keeping(self, shape: Shape, kept: list[Column]) -> Shape:
        """The shape, with the other columns skipped."""
        if shape.item or shape.columns:
            return shape
        used = {*shape.other_columns(), *shape.skip_columns, *self.spoken_for, *names(kept)}
        others = [name for name in self.sample if name not in used]
        return replace(shape, skip_columns=shape.skip_columns + others)

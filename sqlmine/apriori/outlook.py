"""What a level says about the next, before that is made."""

from dataclasses import dataclass, replace
from math import comb

from sqlmine.engines.base import Engine
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class Outlook:
    joined: int = 0
    to_count: int = 0  # those with no implied count
    lasting: int = 0  # the most perfect extensions of one prefix; any choice of them is frequent

    @classmethod
    def of(cls, engine: Engine, frequent: Sql, conditions: list[Sql]) -> Outlook:
        """A perfect extension stays in the search only if it meets the conditions."""
        joined = to_count = most = 0
        shapes = bind("apriori/helpers/siblings", frequent=frequent, conditions=conditions)
        for prefixes, siblings, perfect, lasting in engine.rows(shapes):
            joined += prefixes * comb(siblings, 2)
            to_count += prefixes * comb(siblings - perfect, 2)
            most = max(most, lasting)
        return cls(joined, to_count, most)

    @property
    def implied(self) -> int:
        return self.joined - self.to_count

    def without_implied(self) -> Outlook:
        """For a join that leaves out the perfect sets."""
        return replace(self, joined=self.to_count)

    def all_counted(self) -> Outlook:
        return replace(self, to_count=self.joined)

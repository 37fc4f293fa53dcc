"""The items that are worth counting, each with a code."""

from dataclasses import dataclass, replace

from sqlmine.apriori.census import Census
from sqlmine.apriori.roles import Roles
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class CodedItems:
    """A census, and the items worth counting."""

    census: Census
    items: Table

    @property
    def uncoded(self) -> int:
        """How many items are not worth counting."""
        return self.census.item_lines.rows - self.items.rows

    def codes(self, *, with_uncoded: bool = False) -> Sql:
        """Rows of (group_id, item_key, item_id, code)."""
        return bind(
            "apriori/helpers/codes",
            items=self.items,
            item_lines=self.census.item_lines if with_uncoded else None,
            codes=self.items.rows,
        )

    def lines(self) -> Sql:
        return self._coded(self.census.data.lines, self.codes())

    def lines_in_parts(self, codes: Sql) -> list[Sql]:
        return [self._coded(part, codes) for part in self.census.parts]

    def keeping_any_count(self, work: Workspace) -> CodedItems:
        """For a search that keeps every set that occurs."""
        select = "SELECT * REPLACE (CAST(1 AS BIGINT) AS minimum) FROM items"
        items = work.table("items", bind_text(select, items=self.items))
        return CodedItems(replace(self.census, lowest_minimum=1), items)

    def _coded(self, lines: Sql, items: Sql) -> Sql:
        is_grouped = self.census.is_grouped
        return bind("apriori/helpers/coded_lines", lines=lines, items=items, is_grouped=is_grouped)


def code_items(work: Workspace, census: Census, roles: Roles, anchor: int = 0) -> CodedItems:
    """`anchor` is the role, if any, that sets are to start from."""
    items = bind("apriori/2_items", described=roles.items, groups=census.groups, anchor=anchor)
    return with_codes(work, census, items)


def with_codes(work: Workspace, census: Census, items: Sql) -> CodedItems:
    return CodedItems(census, work.table("items", bind("apriori/helpers/coded_items", items=items)))

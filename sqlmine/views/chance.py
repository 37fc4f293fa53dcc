"""The one notion of chance: what basket sizes, the items' counts and the simpler rules predict."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace

from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql
from sqlmine.views.view import StoredResult

SIGNIFICANT = 0.05
MARGIN = 0.1  # the model is approximate, so a count must also differ from it by this share
LONGEST_FINDING = 4  # items


Stage = Callable[[Sql], Sql]  # may put a step's rows in a table, to keep the next step's plan small


def unstaged(select: Sql) -> Sql:
    return select


class Judge(ABC):
    """How the rules of one kind are held against chance."""

    shown: tuple[str, ...] = ("support_count", "expected_count", "confidence")  # of a finding
    legend: str  # printed below the findings

    @abstractmethod
    def tests(self, result: StoredResult) -> Sql:
        """Rows of (antecedent_id, consequent_id, expected_count, productive_p, is_significant)."""

    @abstractmethod
    def themes(self, result: StoredResult, rules: Sql, stage: Stage) -> Sql:
        """Rows of (antecedent_id, consequent_id, expected_count, productive_p, theme_ids, item_ids),
        one for each of these stored rules that leads a theme. The last are the rule's own items.
        """


def dealt_counts(tables: Mapping[str, Sql], sets: Sql, longest: int) -> Sql:
    """Rows of (itemset_id, dealt): the count that chance alone gives each of the sets.

    A published copy has them ready. Records have no bands, nor has a result in format 1.
    """
    if "dealt" in tables:
        return tables["dealt"]
    if "bands" in tables:
        return bind(
            "views/chance/dealt",
            sets=sets,
            bands=tables["bands"],
            items=tables["items"],
            places=range(2, longest + 1),
        )
    return bind(
        "views/chance/independent", sets=sets, itemsets=tables["itemsets"], groups=tables["groups"]
    )


def with_short_sets(result: StoredResult) -> StoredResult:
    """As findings and bundles see it. Longer sets are many, and seldom say what their parts do not."""
    select = "SELECT * FROM itemsets WHERE size <= $most"
    short = bind_text(select, most=LONGEST_FINDING, **result.only("itemsets"))
    schema = replace(result.schema, longest=min(result.schema.longest, LONGEST_FINDING))
    return replace(result, schema=schema, tables={**result.tables, "itemsets": short})


def promising_sets(result: StoredResult) -> Sql:
    tables = result.only("itemsets", "items")
    return bind("views/chance/promising", margin=MARGIN, **tables)


def expected_counts(result: StoredResult, sets: Sql, *, are_few: bool) -> Sql:
    """The sets, with `expected_count`. If they `are_few`, it pays to pick out their subsets."""
    return bind(
        "views/chance/expected",
        sets=sets,
        dealt_counts=dealt_counts(result.tables, Sql("needed"), result.schema.longest),
        are_few=are_few and result.engine.can.shared_queries,
        rounded=rounded("dealt * ratio"),
        **result.only("itemsets", "items"),
    )


def rounded(figure: str) -> Sql:
    return expression("views/chance/rounded", figure=Sql(figure))


def tested(counts: Sql, itemsets: Sql) -> Sql:
    """`counts` has size, hits, expected_hits, trials, repeats and is_clear."""
    return bind("views/chance/tested", counts=counts, itemsets=itemsets, level=SIGNIFICANT)

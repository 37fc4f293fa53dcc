"""The views of a result, as queries over its storage tables."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from sqlmine.engines.base import Engine
from sqlmine.sql.binder import bind, bind_text, column_comments, expression
from sqlmine.sql.text import Sql, typed
from sqlmine.store.record import Record
from sqlmine.views.measures import main_measures, measured, rule_counts
from sqlmine.views.schema import labelled_itemsets

PURPOSES = {
    "rules": "One row per rule, with its counts and measures",
    "itemsets": "One row per frequent itemset",
    "rule_items": "One row per item of a rule",
    "itemset_items": "One row per item of a frequent itemset",
    "levels": "One row per level of the search",
    "rule_tests": "One row per rule, with its improvement, p-values and intervals",
    "itemset_kinds": "One row per frequent itemset: closed, maximal, generator",
    "pairs": "One row per unordered frequent pair",
    "comparison": "One row per item or rule and group: its rate there against the rest",
    "conditions": "One row per condition of a rule",
    "lags": "One row per pair and lag",
}
# Of the columns that only some results have.
COMMENTS = {
    "customers": "Distinct customers among the transactions with both sides",
    "item_value": "Value of these items in the transactions that hold them all",
    "basket_value": "Whole value of the transactions that hold them all",
    "lag": "Steps from antecedent to consequent, where the lift peaks",
    "expected_count": "The support count that chance predicts",
    "adjusted_p": "Chance of so high a count, corrected for all pairs and lags",
    "position": "The order in which covering picked the rule",
}


@dataclass(frozen=True)
class View:
    select: Sql
    purpose: str
    comments: dict[str, str]


def comments_of(suffix: str) -> dict[str, str]:
    return column_comments(f"views/{suffix}")


class Views:
    """The views of a result by suffix, over the given tables."""

    def __init__(self, engine: Engine, record: Record, tables: Mapping[str, Sql]) -> None:
        self._engine = engine
        self._record, self._schema, self._tables = record, record.schema, tables
        self._item_type = Sql(record.details.item_type)

    def __getitem__(self, suffix: str) -> View:
        return View(getattr(self, f"_{suffix}")(), PURPOSES[suffix], self.comments(suffix))

    def comments(self, suffix: str) -> dict[str, str]:
        """Every column of a view, with its comment."""
        schema = self._schema
        own = {"rules": schema.rule_columns, "itemsets": schema.itemset_columns}.get(suffix, {})
        comments = comments_of(suffix) | {name: COMMENTS[name] for name in own}
        if suffix != "levels":
            comments |= dict.fromkeys(schema.group_columns, "The group")
        return comments

    def _view(self, suffix: str, *tables: str, **bindings: object) -> Sql:
        bindings.setdefault("extras", typed(self._schema.group_columns))
        return bind(f"views/{suffix}", **self._over(*tables), **bindings)

    def _over(self, *names: str) -> dict[str, Sql]:
        return {name: self._tables[name] for name in names}

    @property
    def _grouped(self) -> Sql | None:
        return self._tables["groups"] if self._schema.group_columns else None

    def _rules(self) -> Sql:
        return measured(self._schema, self._tables)

    def _itemsets(self) -> Sql:
        extras = typed(self._schema.itemset_columns | self._schema.group_columns)
        itemsets = labelled_itemsets(self._schema, self._tables)
        return self._view("itemsets", "groups", itemsets=itemsets, extras=extras)

    def _rule_items(self) -> Sql:
        shared = {"item_type": self._item_type, "groups": self._grouped}
        return self._view(
            "rule_items", "rules", "itemsets", "items", stride=self._schema.stride, **shared
        )

    def _itemset_items(self) -> Sql:
        return self._view(
            "itemset_items", "itemsets", "items", item_type=self._item_type, groups=self._grouped
        )

    def _levels(self) -> Sql:
        return bind("views/levels", **self._over("levels"))

    def more_general(self, among: Sql | None = None) -> Sql:
        """For all the rules, or just for a relation of (antecedent_id, consequent_id)."""
        if self._record.kind != "apriori":
            counts = rule_counts(self._schema, self._tables, with_labels=False)
            return bind_text(
                "SELECT rule_id, consequent_count / transactions AS general_confidence "
                "FROM rule_counts",
                rule_counts=counts,
            )
        itemsets = self._tables["itemsets"]

        def higher(climb: str) -> Sql:
            return bind(
                "miners/association/climb_step",
                climb=Sql(climb),
                steps=Sql("steps"),
                itemsets=itemsets,
            )

        is_recursive, heights = self._engine.can_recurse, range(0)
        if not is_recursive:
            largest = bind_text("SELECT coalesce(max(size), 1) FROM itemsets", itemsets=itemsets)
            heights = range(2, self._engine.value(largest) + 1)
        rules = among or self._tables["rules"]
        return bind(
            "miners/association/more_general",
            first_step=bind(
                "miners/association/climb_start", rules=rules, **self._over("itemsets", "groups")
            ),
            recursive_step=higher("climb_1") if is_recursive else None,
            written_out=[(height, higher(f"climb_{height - 1}")) for height in heights],
            stride=self._schema.stride,
            **self._over("itemsets", "items"),
        )

    def _rule_tests(self) -> Sql:
        evidence = bind(
            "views/helpers/rule_evidence",
            group_columns=self._schema.group_columns,
            rules=main_measures(self._schema, self._tables),
            more_general=self.more_general(),
            **self._over("levels"),
        )
        tests = bind("views/statistics/fisher", rules=evidence)
        return self._view(
            "rule_tests",
            tests=bind("views/statistics/adjusted", tests=tests, p=Sql("fisher_p")),
            chi_square_p=expression("views/statistics/normal_tails", squared=Sql("chi_square")),
        )

    def _itemset_kinds(self) -> Sql:
        sizes = {
            "explored_from": self._schema.explored_from,
            "explored_to": self._schema.explored_to,
        }
        return self._view("itemset_kinds", "itemsets", "items", "groups", **sizes)

    def _pairs(self) -> Sql:
        pairs = bind(
            "miners/association/pair_rules",
            expected_pairs=self._tables.get("expected_pairs"),
            **self._over("itemsets"),
        )
        schema = replace(self._schema, max_consequent=1)
        rules = main_measures(schema, {**self._tables, "rules": pairs})
        return self._view("pairs", "items", measured=rules, item_type=self._item_type)

    def _comparison(self) -> Sql:
        return self._view("comparison", "comparison", "groups")

    def _conditions(self) -> Sql:
        return self._view("conditions", "rules", "itemsets", "items", stride=self._schema.stride)

    def _lags(self) -> Sql:
        schema = replace(
            self._schema, rule_columns=self._schema.rule_columns | {"is_repurchase": "BOOLEAN"}
        )
        return self._view(
            "lags", measured=measured(schema, {**self._tables, "rules": self._tables["lags"]})
        )

"""Customers and money: what the baskets of each rule add up to."""

from sqlmine.apriori.lattice import Lattice
from sqlmine.counting.matching import check_matches, match_sets
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.options.reading import Dimensions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

FIGURE_COMMENTS = {
    "customers": "Distinct customers among the transactions with both sides",
    "item_value": "Value of these items in the transactions that hold them all",
    "basket_value": "Whole value of the transactions that hold them all",
    "excess_value": "The part of item_value that is beyond chance",
}
VALUE_COLUMNS = {"item_value": "DOUBLE", "basket_value": "DOUBLE"}
CUSTOMER = Sql("min(customer) AS customer")
BASKET_VALUE = Sql("CAST(coalesce(sum(basket_share), 0) AS DECIMAL(18, 4)) AS basket_value")


def figure_columns(dimensions: Dimensions) -> dict[str, str]:
    customers = {"customers": "BIGINT"} if dimensions.customer else {}
    return customers | (VALUE_COLUMNS if dimensions.value else {})


def add_figures(
    work: Workspace,
    lattice: Lattice,
    rules: Table,
    dimensions: Dimensions,
    min_customers: int | None,
) -> tuple[Sql, Sql, dict[str, Sql]]:
    """The rules, as a query, and the itemsets, as a relation, with their figures; and any other
    tables to store.
    """
    census, itemsets = lattice.coded.census, lattice.itemsets
    valued, with_customers = bool(dimensions.value), bool(dimensions.customer)
    whole = work.table(
        "rules", bind("miners/association/whole_sets", rules=rules, itemsets=itemsets)
    )
    sets = bind(
        "miners/association/sets_to_match", itemsets=itemsets, rules=whole, has_values=valued
    )
    if not census.data.weighted:
        check_matches(
            work.engine,
            work.engine.value(bind_text("SELECT sum(support_count) FROM sets", sets=sets)) or 0,
        )
    matched = match_sets(
        work,
        census.data.lines,
        lattice.coded.items,
        sets,
        grouped=census.is_grouped,
        totals=[CUSTOMER] * with_customers + [BASKET_VALUE] * valued,
        valued=valued,
    )
    matches = matched.matches
    if census.data.has_overlaps:
        parts = bind(
            "miners/association/basket_parts",
            lines=census.data.lines,
            items=lattice.coded.items,
            transactions=matched.transactions,
        )
        matches = bind(
            "miners/association/values_once",
            matches=matches,
            sets=sets,
            parts=work.table("parts", parts),
        )
    figures = work.table(
        "figures",
        bind(
            "miners/association/figures",
            matches=matches,
            transactions=matched.transactions,
            has_customers=with_customers,
            has_values=valued,
        ),
    )
    with_figures = bind(
        "miners/association/rules_with_figures",
        rules=whole,
        figures=figures,
        columns=figure_columns(dimensions),
        min_customers=min_customers,
    )
    if valued:
        itemsets = work.table(
            "itemsets",
            bind_text(
                "SELECT itemsets.*, item_value, basket_value "
                "FROM itemsets LEFT JOIN figures USING (itemset_id)",
                itemsets=itemsets,
                figures=figures,
            ),
        )
    repeats = bind_text("SELECT itemset_id, repeats FROM figures", figures=figures)
    return with_figures, itemsets, {"repeats": repeats} if with_customers else {}

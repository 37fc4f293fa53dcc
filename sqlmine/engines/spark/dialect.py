"""Rendering a query, which is written for DuckDB, as Spark SQL.

sqlglot does the syntax. The rewrites here mend what it leaves out or silently changes.
"""

import re
from collections.abc import Callable, Container
from functools import cache
from itertools import count
from typing import NamedTuple

from sqlglot import ErrorLevel, exp, parse_one
from sqlglot.dialects.duckdb import DuckDB

from sqlmine.errors import SqlmineError
from sqlmine.sql.binder import bind_text, expression
from sqlmine.sql.text import Sql

# Lists are indexed from 1 on both sides, so sqlglot must not shift the indexes that it recognises.
_WRITTEN = DuckDB()
_WRITTEN.INDEX_OFFSET = 0

_TYPES = {"INT128": "DECIMAL(38, 0)", "UBIGINT": "BIGINT", "UINT": "INT"}
_ALIASES = {"TEXT": "VARCHAR", "INT": "INTEGER", "REAL": "FLOAT"}
# By DuckDB's name for a function, or by sqlglot's.
_FUNCTIONS = {
    "error": "raise_error({0})",
    "ArrayOverlaps": "arrays_overlap({0}, {1})",
    "ArraySort": "sort_array({0})",
    "BitwiseRightShift": "shiftrightunsigned({0}, {1})",  # only hashes are shifted right
    "Length": "size({0})",
    # Were it nullable, Spark would work it out a second time for a filter that it infers.
    "list_bit_or": "coalesce(aggregate({0}, 0L, (so_far, element) -> so_far | element), 0L)",
    "list_bit_xor": "aggregate({0}, 0L, (so_far, element) -> so_far ^ element)",
    "list_has_all": "(size(array_except({1}, {0})) = 0)",
    "list_position": "array_position({0}, {1})",
    "list_sum": "aggregate({0}, 0D, (so_far, element) -> so_far + element)",
    "RegexpFullMatch": r"({0} RLIKE concat('\\A(?:', {1}, ')\\z'))",
}


def verbatim(text: Sql) -> Sql:
    """A user's own Spark SQL, to pass through unchanged."""
    return bind_text("verbatim($text)", text=text.text)


class Translation(NamedTuple):
    text: str
    tables: list[str]  # a name for each that it reads; a user's query counts as ""
    is_spread: bool


def translate(select: Sql, small_tables: Container[str] = ()) -> Translation:
    """Joins will broadcast the small tables."""
    tree = parse_one(select.text, dialect=_WRITTEN)
    own = {each.alias for each in tree.find_all(exp.CTE)}
    tables = [table.name for table in tree.find_all(exp.Table) if table.name not in own]
    is_spread = _calls(tree, "round_robin")
    _hint_joins(tree, small_tables)
    _count_positions_from_one(tree)
    return Translation(_render(tree), tables, is_spread)


def duckdb_type(spark_type: str) -> str:
    """The name by which the rest of sqlmine knows a type."""
    name = exp.DataType.build(spark_type, "spark", udt=True).sql("duckdb")
    return re.sub(r"^(TEXT|INT|REAL)\b(\(\d+\))?", lambda alias: _ALIASES[alias[1]], name)


def _render(tree: exp.Expr) -> str:
    root = exp.Tuple(expressions=[tree])  # so that the tree itself can be replaced
    for node in reversed(list(tree.bfs())):
        rewrite = _REWRITES.get(type(node), _function)
        parent, key, index = node.parent, node.arg_key, node.index
        if (changed := rewrite(node)) is not None and parent and key:
            parent.set(key, _raw(changed) if isinstance(changed, str) else changed, index)
    return _text(root.expressions[0])


def _text(node: exp.Expr) -> str:
    return node.sql("spark", copy=False, unsupported_level=ErrorLevel.RAISE)


def _raw(text: str) -> exp.Expr:
    return exp.Var(this=text)


def _function(node: exp.Expr) -> str | None:
    name = node.name.lower() if isinstance(node, exp.Anonymous) else type(node).__name__
    if name not in (*_FUNCTIONS, "hash", "lgamma", "verbatim"):
        return None
    arguments = [_text(each) for each in node.iter_expressions()]
    if name == "hash":  # a hash depends on the type, and an item id may come in either width
        return f"xxhash64({', '.join(arguments) if arguments[1:] else f'bigint({arguments[0]})'})"
    if name == "lgamma":
        return _lgamma().replace("argument", f"double({arguments[0]})")
    if name == "verbatim":
        return str(node.expressions[0].meta["as_typed"])
    return _FUNCTIONS[name].format(*arguments)


@cache
def _lgamma() -> str:
    return f"({translate(expression('engines/spark/lgamma', steps=range(12))).text})"


def _literal(node: exp.Literal) -> exp.Expr | None:
    """Spark would replace `${name}` with a setting or an environment variable, even in quotes."""
    if not node.is_string:
        return None
    escaped = _raw(_text(node).replace("$", r"\u0024"))
    escaped.meta["as_typed"] = node.name
    return escaped


def _identifier(node: exp.Identifier) -> None:
    if "${" in node.name:
        raise SqlmineError(f"Spark would read part of the name {node.name!r} as a variable.")


def _type(node: exp.DataType) -> exp.Expr | None:
    return exp.DataType.build(_TYPES[node.this.name]) if node.this.name in _TYPES else None


def _subscript(node: exp.Bracket) -> str:
    values, [index] = _text(node.this), node.expressions
    if not isinstance(index, exp.Slice):
        return f"try_element_at({values}, int({_text(index)}))"
    first = _text(index.this) if index.this else "1"
    last = _text(index.expression) if index.expression else "-1"
    if last.startswith("-"):
        last = f"size({values}) + 1 {last}"
    return f"slice({values}, {first}, int(greatest(0, ({last}) - ({first}) + 1)))"


def _count_positions_from_one(tree: exp.Expr) -> None:
    """A lambda's second parameter is a position, which Spark counts from 0."""
    for function in list(tree.find_all(exp.Lambda)):
        for position in function.expressions[1:]:
            for use in [each for each in function.this.walk() if each == position]:
                use.replace(_raw(f"({position.name} + 1)"))


def _list(node: exp.ArrayAgg) -> str | None:
    if not isinstance(order := node.this, exp.Order):
        return None
    if any(each.args.get("desc") for each in order.expressions):
        raise NotImplementedError(f"a list in falling order: {node}")
    keys = [_text(each.this) for each in order.expressions]
    return _sorted_values(_text(order.this), keys, rising=True)


def _sorted_values(value: str, keys: list[str], *, rising: bool) -> str:
    fields = "".join(f"{key} AS key_{place}, " for place, key in enumerate(keys))
    return f"sort_array(collect_list(struct({fields}{value} AS value)), {rising}).value"


def _extremes(node: exp.Min | exp.Max | exp.ArgMax) -> str | None:
    """With a count, these give a list."""
    if not (wanted := node.args.get("count") or next(iter(node.expressions), None)):
        return None
    key = node.args.get("expression") or node.this
    values = _sorted_values(_text(node.this), [_text(key)], rising=isinstance(node, exp.Min))
    return f"slice({values}, 1, {_text(wanted)})"


def _window(node: exp.Window) -> exp.Expr | None:
    is_unordered = isinstance(node.this, exp.RowNumber) and not node.args.get("order")
    if (parts := node.args.get("partition_by")) and is_unordered:
        node.set("order", exp.Order(expressions=[parts[0].copy()]))  # Spark insists on one
    if parts or node.args.get("alias"):
        return None
    if is_unordered:
        numbers = _raw("(monotonically_increasing_id() + 1)")  # distinct, but with gaps
        numbers.meta["needs_64_bits"] = True
        return numbers
    # Such windows are over items and itemsets. Naming their one partition silences a warning.
    node.set("partition_by", [_raw("spark_partition_id() < 0")])
    return None


def _cast(node: exp.Cast) -> exp.Expr | None:
    return node.this if node.this.meta.get("needs_64_bits") else None


def _with(node: exp.CTE) -> None:
    node.set("materialized", None)


def _table(node: exp.Table) -> exp.Expr | None:
    """A user's query."""
    if not isinstance(node.this, exp.Var):
        return None
    return exp.Subquery(this=_raw(node.this.name[1:-1]), alias=node.args.get("alias"))


def _select(node: exp.Select) -> exp.Expr | None:
    _replace_columns(node)
    _zip_unnests(node)
    _arrange(node)
    return _qualify(node)


def _replace_columns(node: exp.Select) -> None:
    """`* REPLACE`. The replaced columns move to the end."""
    for star in [each.this if isinstance(each, exp.Column) else each for each in node.selects]:
        if isinstance(star, exp.Star) and (replaced := star.args.pop("replace", None)):
            names = [exp.column(each.args["alias"]) for each in replaced]
            star.set("except_", [*(star.args.get("except_") or []), *names])
            node.set("expressions", [*node.selects, *replaced])


def _zip_unnests(node: exp.Select) -> None:
    """DuckDB unnests several lists side by side, and Spark would cross them."""
    unnests = [each for each in node.selects if isinstance(each.this, exp.Explode)]
    if len(unnests) > 1:
        lists = ", ".join(_text(each.this.this) for each in unnests)
        names = ", ".join(_text(each.args["alias"]) for each in unnests)
        others = [each for each in node.selects if each not in unnests]
        node.set("expressions", [*others, _raw(f"inline(arrays_zip({lists})) AS ({names})")])


def _arrange(node: exp.Select) -> None:
    """Queries for Spark alone say in an ORDER BY how to arrange their rows in tasks."""
    key = node.args["order"].expressions[0].this if node.args.get("order") else None
    if not isinstance(key, exp.Anonymous):
        return
    node.set("order", None)
    if key.name == "round_robin":
        node.set("hint", exp.Hint(expressions=[_raw(f"REPARTITION({key.expressions[0]})")]))
    else:
        clause = {"within_tasks": exp.Sort, "into_tasks": exp.Distribute}[key.name]
        node.set(clause.key, clause(expressions=key.expressions))


def _qualify(node: exp.Select) -> exp.Expr | None:
    """sqlglot's own rewrite leaks its helper columns into `SELECT *`."""
    if not (condition := node.args.pop("qualify", None)):
        return None
    last = {key: node.args.pop(key, None) for key in ("order", "limit")}
    node.append("expressions", exp.alias_(condition.this, "_qualifies"))
    outer = exp.select(_raw("* EXCEPT (_qualifies)")).from_(exp.Subquery(this=node), copy=False)
    outer.args.update(last, where=exp.Where(this=_raw("_qualifies")))
    return outer


_REWRITES: dict[type, Callable[..., exp.Expr | str | None]] = {
    exp.ArgMax: _extremes,
    exp.ArrayAgg: _list,
    exp.Bracket: _subscript,
    exp.Cast: _cast,
    exp.CTE: _with,
    exp.DataType: _type,
    exp.Identifier: _identifier,
    exp.Literal: _literal,
    exp.Max: _extremes,
    exp.Min: _extremes,
    exp.Select: _select,
    exp.Table: _table,
    exp.Window: _window,
}


def _calls(tree: exp.Expr, function: str) -> bool:
    return any(each.name == function for each in tree.find_all(exp.Anonymous))


def _hint_joins(tree: exp.Expr, small_tables: Container[str]) -> None:
    """Spark does not know the sizes of scratch tables, and would shuffle and sort for every join."""

    def strategy(side: exp.Expr) -> str | None:
        names = [table.name for table in side.find_all(exp.Table)]
        if not names or side.find(exp.Join, exp.Explode):
            return None
        if all(name in small_tables for name in names):
            return "BROADCAST"
        return "SHUFFLE_HASH" if _calls(side, "into_tasks") else None

    aliases = (f"_side_{number}" for number in count())
    for select in list(tree.find_all(exp.Select)):
        hints = []
        for side in (join.this for join in select.args.get("joins") or []):
            if name := strategy(side):
                if not side.alias_or_name:
                    side.set("alias", exp.TableAlias(this=exp.to_identifier(next(aliases))))
                hints.append(_raw(f"{name}({side.alias_or_name})"))
        if hints:
            select.set("hint", exp.Hint(expressions=hints))

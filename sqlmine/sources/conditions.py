"""A condition on a text file, made to compare numbers as numbers and times as times."""

import re

from sqlglot import exp, parse_one
from sqlglot.errors import SqlglotError

from sqlmine.sources.numbers import Numbers
from sqlmine.sources.rows import Columns
from sqlmine.sources.times import Times
from sqlmine.sql.text import Sql

# Under these, a column stays text even if it holds only digits.
TEXT_FUNCTIONS = (
    *(exp.Like, exp.ILike, exp.SimilarTo, exp.Glob, exp.RegexpLike, exp.RegexpFullMatch),
    *(exp.DPipe, exp.Concat, exp.Length, exp.Left, exp.Right, exp.Substring, exp.Lower, exp.Upper),
    *(exp.StartsWith, exp.EndsWith, exp.Contains, exp.Trim, exp.Cast, exp.Is, exp.StrToTime),
)
TIME_FUNCTIONS = (
    *(exp.Extract, exp.Year, exp.Quarter, exp.Month, exp.Week, exp.Day, exp.Hour, exp.DayOfWeek),
    *(exp.DateDiff, exp.DateTrunc, exp.TimestampTrunc, exp.TimeToStr),
)
ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
NUMBER = re.compile(r"-?\d+(\.\d+)?")
ISO_DATE = re.compile(r"\d{4}-\d\d?-\d\d?\b")
ANY_DATE = re.compile(r"\d+([-/.])\d+\1\d+\b")


def typed_condition(condition: Sql, columns: Columns, numbers: Numbers, times: Times) -> Sql:
    try:
        tree = parse_one(condition.text, dialect="duckdb")
    except SqlglotError:
        return condition  # the engine will say what is wrong with it
    known = {name.casefold(): name for name in columns.types}
    for use in list(tree.find_all(exp.Column)):
        column, parent = known.get(use.name.casefold()), use.parent
        if column is None or parent is None:
            continue
        columns.require_sound([column])
        if isinstance(parent, TEXT_FUNCTIONS) or not columns.is_text(column):
            continue
        typed, others = None, list(parent.iter_expressions())
        texts = [each for each in others if each.is_string]
        if _wants_time(parent, others) or (not texts and times.fill(column)):
            typed = times.of(column)
        elif not texts:
            typed = numbers.in_condition(column, must=any(each.is_number for each in others))
        elif isinstance(parent, ORDERINGS) and all(NUMBER.fullmatch(each.name) for each in texts):
            typed = numbers.in_condition(column, must=False)
            for each in texts if typed else []:
                each.replace(exp.Literal.number(each.name))
        if typed:
            use.replace(parse_one(typed.text, dialect="duckdb"))
    return Sql(tree.sql(dialect="duckdb"))


def _wants_time(parent: exp.Expr, others: list[exp.Expr]) -> bool:
    date = ANY_DATE if isinstance(parent, ORDERINGS) else ISO_DATE
    return (
        isinstance(parent, TIME_FUNCTIONS)
        or (isinstance(parent, exp.Anonymous) and parent.name.lower().startswith("date"))
        or any(each.is_string and date.match(each.name) for each in others)
        or any(
            isinstance(each, exp.Cast) and each.to.is_type(*exp.DataType.TEMPORAL_TYPES)
            for each in others
        )
    )

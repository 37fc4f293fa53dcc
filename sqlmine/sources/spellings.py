"""Matching the codes of two tables, where one has 112 and a spreadsheet gave the other 112.0."""

from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


def spelling_key(code: Sql, fold: Sql) -> Sql:
    """What all the spellings of a code have in common. `fold` may name a function for its case."""
    # A spreadsheet adds zero decimals to a whole number. Three zeros stay, as they may be thousands.
    return bind_text(
        r""""$fold"(CASE WHEN regexp_matches($code, '(^|=)-?\d+[.,](00?|0000+)\z')  """
        r"THEN regexp_replace($code, '[.,]0+\z', '') ELSE $code END)",
        code=code,
        fold=fold,
    )


def spelled_as_in(keys: Sql, lookup: Sql, *, ignore_case: bool) -> Sql:
    """A lookup, with its rows repeated for each item of `keys` that spells their code another way."""
    return bind(
        "sources/respelled_lookup",
        keys=keys,
        lookup=lookup,
        key=spelling_key(Sql("code"), Sql("lower" if ignore_case else "")),
    )

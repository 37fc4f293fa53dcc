"""What people call their columns, and how they write flags, gaps, numbers and lists."""

import re
from functools import lru_cache
from typing import Literal, cast

Role = Literal["transaction", "item", "label", "owner", "day", "row", "quantity", "total", "trait"]
OF_ITEMS = ("item", "label")  # the roles that tell items apart

_CODE = "(id|no|nr|num|number|key|code|ref)"
_HEADINGS: dict[Role, str] = {  # in lower case, and with letters and digits only
    "transaction": "(transaction|trans|txn|tx|basket|order|invoice|receipt|ticket|cart|session|bill)"
    f"{_CODE}?|tid",
    "item": f"(line)?(item|product|article|sku|stock|good)s?({_CODE}|sku|list)?",
    "label": "(line)?(item|product|article)?(name|description|desc|title|label)",
    "owner": f"(customer|member|user|household|client){_CODE}?",
    "day": "date|day",
    "row": "id|index|row(id|no|number)?|unnamed0?|column1",
    "quantity": "(line)?(item|product|order|sales?)?(quantity|qty|qnty|units)(sold|ordered|purchased)?"
    "|menge|anzahl|aantal|antal|cantidad|quantit[aàeé]|quantidade|qtde?|qt[eé]|adet|miktar|ilość"
    "|množství|количество|数量|數量|수량",
    "total": "(grand)?total[se]?|all|sum|summe|gesamt|totaal|toplam|razem|итого|合计|总计|合計",
    "trait": ".*(size|price|cost|weight|volume|colou?r)",  # describes an item, and is no category
}
_ROLES = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _HEADINGS.items()))

_YES_AND_NO = {
    **{"1": "0", "true": "false", "t": "f", "yes": "no", "y": "n", "x": "-", "✓": "", "✔": ""},
    **{"wahr": "falsch", "vrai": "faux", "ja": "nein", "oui": "non", "sí": "no", "si": "no"},
    **{"sim": "não", "ya": "tidak", "tak": "nie", "evet": "hayır", "да": "нет", "是": "否"},  # noqa: RUF001
}
FLAG_ON, FLAG_OFF = list(_YES_AND_NO), sorted({*_YES_AND_NO.values()})
GAP_MARKS = ["?", "-", "na", "nan", "n/a", "#n/a", "<na>", "null", "none"]  # in lower case
_GAPS = {"", *GAP_MARKS}
SEPARATORS = ";|,\u3001\uff0c\uff1b"  # of the items in a cell; the last three are East Asian
PLACEHOLDERS = ["none", "unknown", "missing", "undefined", "no item", "(blank)", "-", "--"]

_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₹₽₺₩]|Rp\.?|zł|Kč|kr\.?|EUR|USD|TL)?"
NUMBER = re.compile(
    rf"[-+]?{_CURRENCY} ?(\d{{1,3}}([., ]\d{{3}})++|\d*+)([.,]\d++)?(?<=\d)([eE][-+]?\d++)? ?{_CURRENCY}%?"
)
_DIGITS = re.compile(r"\d+")
WHOLE = re.compile(r"[-+]?\d+([.,]0+)?")
TIME = re.compile(
    r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/. ])(\d\d?|[A-Z][a-z]{2})\3(\d\d){1,2})(,?[ T]\d.*)?"
    r"|\d\d?:\d\d(:\d\d)?( ?[AP]M)?"
)
RANGE = re.compile(r"\([-\w.]+, ?[-\w.]+\]|\[[-\w.]+, ?[-\w.]+\)")  # a bin, such as (20, 30]
# Such as [a, b], {a,b}, ('a', 'b'), array(['a', 'b'], dtype=object) or c("a", "b").
LIST_IN_TEXT = re.compile(
    r"(?s)(?:array\(|frozenset\(|set|c)?[\[({](.*?)[\])}](?:,\s*dtype=.*)?\)?"
)


@lru_cache(4096)
def role_of(heading: str) -> Role | None:
    """What a column with this heading holds."""
    found = _ROLES.fullmatch(re.sub(r"[\W_]", "", heading).casefold())
    return found and cast(Role, found.lastgroup)


@lru_cache(4096)
def names_id(heading: str) -> bool:
    ends_in_id = re.search(r"[\W_](?i:id)$|[a-z]I[dD]$", heading.strip())
    return bool(ends_in_id) or role_of(heading) in ("transaction", "row")


def is_heading(cell: str) -> bool:
    return names_id(cell) or role_of(cell) in (*OF_ITEMS, "owner", "day")


def is_gap(cell: str) -> bool:
    return cell.casefold() in _GAPS


def pattern_of(text: str) -> str:
    """What `T1` and `T20` have in common, or `Item 1` and `Item 2`."""
    return _DIGITS.sub("0", text)

"""What people call their columns, and how they write flags, gaps, numbers and lists."""

import re

_CODE = "(id|no|nr|num|number|key|code|ref)"
_TRANSACTION = re.compile(
    f"(transaction|trans|txn|tx|basket|order|invoice|receipt|ticket|cart|session|bill){_CODE}?|tid"
)
_ITEM = re.compile(f"(line)?(item|product|article|sku|stock|good)s?({_CODE}|sku|list)?")
_NAME = re.compile("(line)?(item|product|article)?(name|description|desc|title|label)")
_ROW_ID = re.compile(r"id|index|row(id|no|number)?|unnamed0?|column1")
_OWNER = re.compile(f"(customer|member|user|household|client){_CODE}?")
_QUANTITY = re.compile(
    "(line)?(item|product|order|sales?)?(quantity|qty|qnty|units)(sold|ordered|purchased)?"
    "|menge|anzahl|aantal|antal|cantidad|quantit[aàeé]|quantidade|qt[deé]|adet|miktar|ilość"
    "|množství|количество|数量|數量|수량"
)
_TOTAL = re.compile(
    "(grand)?total[se]?|all|sum|summe|gesamt|totaal|toplam|razem|итого|合计|总计|合計"
)
_TRAIT = re.compile(r".*(size|price|cost|weight|volume|colou?r)")

_YES_AND_NO = {
    **{"1": "0", "true": "false", "t": "f", "yes": "no", "y": "n", "x": "-", "✓": "", "✔": ""},
    **{"wahr": "falsch", "vrai": "faux", "ja": "nein", "oui": "non", "sí": "no", "si": "no"},
    **{"sim": "não", "ya": "tidak", "tak": "nie", "evet": "hayır", "да": "нет", "是": "否"},  # noqa: RUF001
}
FLAG_ON, FLAG_OFF = list(_YES_AND_NO), sorted({*_YES_AND_NO.values()})
GAP_MARKS = ["?", "-", "na", "nan", "n/a", "#n/a", "<na>", "null", "none"]  # in lower case
SEPARATORS = ";|,\u3001\uff0c\uff1b"  # of the items in a cell; the last three are East Asian
PLACEHOLDERS = ["none", "unknown", "missing", "undefined", "no item", "(blank)", "-", "--"]

NUMBER = re.compile(
    r"[-+]?[$€£¥]? ?(\d{1,3}([., ]\d{3})++|\d*+)([.,]\d++)?(?<=\d)([eE][-+]?\d++)? ?[$€£¥%]?"
)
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


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def names_transaction(name: str) -> bool:
    return bool(_TRANSACTION.fullmatch(_plain(name)))


def names_item(name: str) -> bool:
    return bool(_ITEM.fullmatch(_plain(name)))


def names_label(name: str) -> bool:
    return bool(_NAME.fullmatch(_plain(name)))


def names_owner(name: str) -> bool:
    return bool(_OWNER.fullmatch(_plain(name)))


def names_day(name: str) -> bool:
    return _plain(name) in ("date", "day")


def names_id(name: str) -> bool:
    ends_in_id = re.search(r"[\W_](?i:id)$|[a-z]I[dD]$", name.strip())
    return names_transaction(name) or bool(ends_in_id or _ROW_ID.fullmatch(_plain(name)))


def names_quantity(name: str) -> bool:
    return bool(_QUANTITY.fullmatch(_plain(name)))


def names_trait(name: str) -> bool:
    """Such as a size: it describes an item, and is no category above it."""
    return bool(_TRAIT.fullmatch(_plain(name)))


def names_total(name: str) -> bool:
    return bool(_TOTAL.fullmatch(_plain(name)))


def is_heading(name: str) -> bool:
    tests = (names_id, names_item, names_label, names_owner, names_day)
    return any(test(name) for test in tests)


def is_gap(cell: str) -> bool:
    return not cell or cell.casefold() in GAP_MARKS


def pattern_of(text: str) -> str:
    """What `T1` and `T20` have in common, or `Item 1` and `Item 2`."""
    return re.sub(r"\d+", "0", text)

"""What people call their columns, and how they write flags."""

import re

_CODE = "(id|no|nr|num|number|key|code|ref)"
_TRANSACTION = re.compile(
    f"(transaction|trans|txn|tx|basket|order|invoice|receipt|ticket|cart|session|bill){_CODE}?|tid"
)
_ITEM = re.compile(f"(item|product|article|sku|stock|good)s?{_CODE}?")
_NAME = re.compile("(item|product|article)?(name|description|desc|title|label)")
_ROW_ID = re.compile(r"id|index|row(id|no|number)?|unnamed0?|column1")
_OWNER = re.compile(f"(customer|member|user|household|client){_CODE}?|date|day")
_NUMBERED = re.compile(r"(item|product|article|col|column|v|x|unnamed)?\d+")

FLAG_ON = ["1", "true", "t", "yes", "y", "x", "✓", "✔", "wahr", "vrai", "ja", "oui"]
FLAG_OFF = ["0", "false", "f", "no", "n", "", "-", "falsch", "faux", "nein", "non"]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def names_transaction(name: str) -> bool:
    return bool(_TRANSACTION.fullmatch(_plain(name)))


def names_item(name: str) -> bool:
    return bool(_ITEM.fullmatch(_plain(name)))


def names_label(name: str) -> bool:
    return bool(_NAME.fullmatch(_plain(name)))


def names_owner(name: str) -> bool:
    """A customer or a day, which together often stand for a visit."""
    return bool(_OWNER.fullmatch(_plain(name)))


def names_id(name: str) -> bool:
    ends_in_id = re.search(r"[\W_](?i:id)$|[a-z]I[dD]$", name.strip())
    return names_transaction(name) or bool(ends_in_id or _ROW_ID.fullmatch(_plain(name)))


def names_total(name: str) -> bool:
    return _plain(name) in ("total", "totals", "grandtotal")


def is_numbered(name: str) -> bool:
    """Such as `Item 3`: one of a run of like columns."""
    return bool(_NUMBERED.fullmatch(_plain(name)))


def is_heading(name: str) -> bool:
    tests = (names_id, names_item, names_label, names_owner)
    return any(test(name) for test in tests)


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[\d.,]*\d([eE][-+]?\d+)?", text))

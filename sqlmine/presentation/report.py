"""One page that opens offline, for a reader who writes no SQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from sqlmine.errors import SqlmineError
from sqlmine.files.drafts import replacing
from sqlmine.messages.mistakes import optional
from sqlmine.messages.wording import counted
from sqlmine.presentation.overview import Overview
from sqlmine.presentation.plots import DATASETS, MOST, specification
from sqlmine.store.outline import outlined

_PAGE = Path(__file__).parent / "page"
UNREMARKABLE = ("max_itemsets", "max_rules", "method", "rank_by")


def write_report(overview: Overview, output: Path) -> None:
    if output.suffix.lower() not in ("", ".html", ".htm"):
        raise SqlmineError(f"The report is a web page, so name it {output.with_suffix('.html')}.")
    with ThreadPoolExecutor(1) as aside:  # bundling the library takes as long as the queries
        library = aside.submit(optional("vl_convert", "report").javascript_bundle)
        data = json.dumps(
            _data(overview), ensure_ascii=False, separators=(",", ":"), allow_nan=False
        )
    page = Template(_read("html")).substitute(
        title=escape(f"Rules in {overview.record.name}"),
        style=_read("css"),
        script=_read("js"),
        library=library.result(),
        data=data.replace("<", "\\u003c"),  # so that no item can end the script element
    )
    with replacing(output) as draft:
        draft.write_text(page, encoding="utf-8")


def _read(extension: str) -> str:
    return (_PAGE / f"report.{extension}").read_text(encoding="utf-8")


def _data(overview: Overview) -> dict[str, Any]:
    record, rules = outlined(overview.record), overview.rules
    headline = (
        f"{counted(record.details.rules, 'rule')} from {counted(record.transactions, 'transaction')} "
        f"in {record.source}, mined on {record.mined_at.day} {record.mined_at:%B %Y}."
    )
    if len(rules) < record.details.rules:
        headline += f" This page holds only the top {len(rules):,} of those that were asked for."
    return {
        "kind": record.kind_name,
        "headline": headline,
        "doubt": "May be chance." if record.kind.p_value else "A simpler rule does as well.",
        "notes": record.details.notes,
        "settings": {
            name.replace("_", " "): _shown(value)
            for name, value in record.settings.items()
            if value is not False and name not in UNREMARKABLE
        },
        "step": record.settings.get("step"),
        "rule_columns": list(rules[0]) if rules else [],
        "rules": [list(rule.values()) for rule in rules],
        "items": overview.items,
        "pairs": overview.pairs(),
        "lags": overview.curves(),
        "groups": overview.groups(),
        "most": MOST,
        "charts": [
            {"spec": specification(kind), "dataset": name} for kind, name in DATASETS.items()
        ],
    }


def _shown(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

"""The charts. Each is one Vega specification in charts/, for notebooks, files and the report."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlmine.errors import SqlmineError
from sqlmine.files.drafts import replacing
from sqlmine.messages.mistakes import optional, unknown
from sqlmine.presentation.overview import COMMON_ITEMS, Datum, Overview

DATASETS = {
    "lags": "lags",
    "items": "items",
    "scatter": "rules",
    "network": "strongest",
    "matrix": "pairs",
}
MOST = {"items": COMMON_ITEMS, "network": 24, "lags": 6}
_CHARTS = Path(__file__).parent / "charts"


def specification(kind: str) -> dict[str, Any]:
    spec, theme = (
        json.loads((_CHARTS / f"{name}.json").read_text("utf-8")) for name in (kind, "theme")
    )
    return {**spec, "config": theme}


@dataclass(frozen=True, repr=False)
class Plot:
    """Shows itself in a notebook. `spec` is its Vega or Vega-Lite form, data included."""

    spec: dict[str, Any]

    def save(self, output: str | Path) -> None:
        """As PNG, SVG or PDF, by the extension."""
        format = Path(output).suffix.lower().removeprefix(".")
        if format not in ("png", "svg", "pdf"):
            raise unknown("picture format", format, ["png", "svg", "pdf"])
        picture = self._rendered(format)
        with replacing(Path(output)) as draft:
            draft.write_bytes(picture.encode() if format == "svg" else picture)

    def _repr_png_(self) -> Any:
        return self._rendered("png")

    def _rendered(self, format: str) -> Any:
        grammar = "vegalite" if "vega-lite" in self.spec["$schema"] else "vega"
        render = getattr(optional("vl_convert", "report"), f"{grammar}_to_{format}")
        return render(self.spec, **({"ppi": 144} if format == "png" else {}))


def plot(overview: Overview, kind: str) -> Plot:
    rows = _datasets(overview)[DATASETS[kind]]
    if not rows:
        raise SqlmineError(f"{overview.record.name} has nothing to draw in a plot of {kind}.")
    spec = specification(kind)
    (spec["data"][0] if isinstance(spec["data"], list) else spec["data"])["values"] = rows
    return Plot(spec)


def _datasets(overview: Overview) -> dict[str, list[Datum]]:
    """Of the largest group that has rules. The report's script makes the same from its filters."""
    group = overview.groups()[0][0]
    label = {item["item_id"]: item["label"] for item in overview.items}
    rules: list[Datum] = [
        rule
        | {
            side: ", ".join(label[item] for item in rule[f"{side}_ids"])
            for side in ("antecedent", "consequent")
        }
        for rule in overview.rules
        if rule["group_id"] == group
    ]
    strongest = [rule for rule in rules if not rule["is_doubtful"]] or rules
    items = [each for each in overview.items if each["group_id"] == group and not each["negated"]][
        : MOST["items"]
    ]
    shown, curves = {item["item_id"] for item in items}, overview.curves()
    return {
        "rules": rules,
        "items": items,
        "pairs": [
            {"label_a": label[a], "label_b": label[b], "support_count": count, "lift": lift}
            for a, b, count, lift in overview.pairs()
            if {a, b} <= shown
        ],
        "strongest": [
            {
                "from": label[a],
                "to": label[b],
                "antecedent": rule["antecedent"],
                "lift": rule["lift"],
            }
            for rule in strongest[: MOST["network"]]
            for a in rule["antecedent_ids"]
            for b in rule["consequent_ids"]
        ],
        "lags": [
            point | {"rule": f"{rule['antecedent']} → {rule['consequent']}"}
            for rule in strongest[: MOST["lags"]]
            for point in curves.get(rule["rule_id"], [])
        ],
    }

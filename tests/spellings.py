"""The same baskets, written down in the many ways that people do."""

import csv
import io
import json
from datetime import date, timedelta

WORDS = [
    "bread",
    "milk",
    "butter",
    "tea",
    "jam",
    "eggs",
    "rice",
    "flour",
    "sugar",
    "salt",
    "apples",
    "pears",
    "ham",
    "cheese",
    "beer",
    "wine",
    "oil",
    "beans",
    "pasta",
    "soup",
    "cake",
    "fish",
    "yogurt",
    "honey",
]
KINDS = ["green", "whole", "dark", "fresh", "small"]
# For a transaction, a date, an item, a quantity, a price and a customer.
HEADINGS = [
    ["order_id", "date", "product", "qty", "price", "customer"],
    ["Bonnummer", "Datum", "Artikel", "Menge", "Preis", "Kunde"],
    ["compra", "fecha", "articulo", "uds", "importe", "cliente"],
    ["单号", "日期", "商品", "数量", "单价", "会员"],
    ["A", "B", "C", "D", "E", "F"],
]


def item_names(rng, count, *, spaces=True):
    words = [f"{kind}{' ' if spaces else '_'}{word}" for kind in KINDS for word in WORDS]
    styles = [
        [*WORDS, *words],
        [f"SKU{n}" for n in range(100, 300)],
        [str(n) for n in range(1, 200)],
        [str(n) for n in range(10_000, 90_000, 37)],
    ]
    style = rng.choice(styles)
    return rng.sample(style[: max(count, rng.choice([0, 200]))], count)


def shop(rng, *, spaces=True):
    """Baskets of one to seven items, some of which are more popular."""
    items = item_names(rng, rng.choice([8, 20, 100]), spaces=spaces)
    weights = [1 / (rank + 2) for rank in range(len(items))]
    baskets = [
        list(dict.fromkeys(rng.choices(items, weights, k=rng.randint(1, 7))))
        for _ in range(rng.choice([12, 60, 700]))
    ]
    return [sorted(each) for each in baskets] if rng.random() < 0.3 else baskets


def ids(rng, count):
    form, start = rng.choice(["{}", "{}", "T{}", "#{}", "{:06}"]), rng.choice([0, 1, 5000])
    return [form.format(start + n) for n in range(count)]


def day(n):
    return date(2024, 1, 1) + timedelta(days=n // 4)


def delimited(rng, rows, delimiters=",,;\t"):
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text, delimiter=rng.choice(delimiters), quoting=quoting).writerows(rows)
    return text.getvalue()


def with_row_names(rng, header, rows):
    """At times, as R or pandas writes a table."""
    if not header:
        return rows
    if rng.random() < 0.75:
        return [header, *rows]
    return [["", *header], *([n, *row] for n, row in enumerate(rows, rng.choice([0, 1])))]


def long(rng):
    baskets = shop(rng)
    prices = {item: f"{rng.randint(50, 900) / 100:.2f}" for each in baskets for item in each}
    chosen = sorted([0, 2, *rng.sample([1, 3, 4, 5], rng.randint(0, 4))])
    rows = []
    for n, (key, basket) in enumerate(zip(ids(rng, len(baskets)), baskets, strict=True)):
        customer = f"C{rng.randrange(len(baskets) // 2)}"
        for item in basket:
            row = [key, day(n), item, rng.choice([1, 1, 1, 2, 3]), prices[item], customer]
            rows.append([row[at] for at in chosen])
    if rng.random() < 0.2:
        rng.shuffle(rows)
    header = rng.choice([*HEADINGS, None])
    table = with_row_names(rng, header and [header[at] for at in chosen], rows)
    return "csv", delimited(rng, table), baskets


def ragged(rng):
    baskets = shop(rng)
    keys = ids(rng, len(baskets))
    header, rows = rng.choice(
        [
            ([], baskets),
            ([], baskets),
            (
                rng.choice([[], [["id", "items"]], [["", "x"]], [["Nr", "Waren"]]]),
                [[key, *each] for key, each in zip(keys, baskets, strict=True)],
            ),
            ([], [[key, day(n), *baskets[n]] for n, key in enumerate(keys)]),
            ([], [[len(each), *each] for each in baskets]),
        ]
    )
    return "csv", delimited(rng, header + rows), baskets


def spaced(rng):
    baskets = shop(rng, spaces=False)
    lead = rng.choice(["", "", "T{n} ", "{n} {n} {size} ", "{n}: "])
    space, end = rng.choice([" ", " ", "  "]), rng.choice(["\n", " \n"])
    lines = [lead.format(n=n, size=len(b)) + space.join(b) + end for n, b in enumerate(baskets, 1)]
    return rng.choice(["txt", "dat"]), "".join(lines), baskets


def padded(rng):
    baskets = shop(rng)
    width, pad = max(map(len, baskets)), rng.choice(["", "", "NA", "nan", "?", "n/a"])
    rows = [each + [pad] * (width - len(each)) for each in baskets]
    form = rng.choice([None, "Item {}", "V{}", "Produkt_{}", "{}"])
    header = form and [form.format(n) for n in range(width)]
    if header and form != "{}" and rng.random() < 0.4:
        header = [rng.choice(HEADINGS)[0], *header]
        rows = [[key, *row] for key, row in zip(ids(rng, len(rows)), rows, strict=True)]
    return "csv", delimited(rng, [header, *rows] if header else rows), baskets


def listed(rng):
    baskets = shop(rng)
    write = rng.choice(
        [
            *(mark.join for mark in (",", ", ", ";", "|")),
            str,
            json.dumps,
            lambda basket: str(tuple(basket)),
            lambda basket: str(frozenset(basket)),
            lambda basket: f"[{' '.join(map(repr, basket))}]",
            lambda basket: f"[{', '.join(f'np.str_({item!r})' for item in basket)}]",
            lambda basket: f"c({json.dumps(basket)[1:-1]})",
        ]
    )
    chosen = sorted([2, *rng.sample([0, 1, 4], rng.randint(1, 3))])
    keys, header = ids(rng, len(baskets)), rng.choice(HEADINGS)
    rows = [[keys[n], day(n), write(b), 0, f"{n * 1.5 + 2:.2f}"] for n, b in enumerate(baskets)]
    table = with_row_names(
        rng, [header[at] for at in chosen], [[row[at] for at in chosen] for row in rows]
    )
    return "csv", delimited(rng, table), baskets


def flags(rng):
    baskets = shop(rng)
    items = sorted({item for each in baskets for item in each})
    on, off = rng.choice(
        [
            ("1", "0"),
            ("TRUE", "FALSE"),
            ("yes", "no"),
            ("x", ""),
            ("1", "NA"),
            ("t", "?"),
            ("1.0", "nan"),
            ("2", "0"),
        ]
    )
    keys, header = ids(rng, len(baskets)), rng.choice(HEADINGS)
    chosen = sorted(rng.sample([0, 1, 4], rng.randint(0, 3)))
    rows = [
        [[keys[n], day(n), 0, 0, f"{n * 1.5 + 2:.2f}"][at] for at in chosen]
        + [on if item in basket else off for item in items]
        for n, basket in enumerate(baskets)
    ]
    table = with_row_names(rng, [header[at] for at in chosen] + items, rows)
    return "csv", delimited(rng, table), baskets


def attributes(rng):
    answers = {
        "sex": ["f", "m"],
        "region": ["north", "south", "east", "west"],
        "plan": ["basic", "plus", "pro"],
        "smokes": ["yes", "no"],
        "job": WORDS,
        "town": ["Leeds, UK", "York, UK", "Cork, Ireland"],
        "q1": ["agree", "neutral", "disagree"],
        "q2": ["agree", "neutral", "disagree"],
    }
    header = rng.sample(sorted(answers), rng.randint(3, 8))
    rows = [
        [rng.choice(answers[name]) for name in header] for _ in range(rng.choice([15, 80, 1200]))
    ]
    rows = sorted(rows) if rng.random() < 0.3 else rows
    baskets = [[f"{name}={cell}" for name, cell in zip(header, row, strict=True)] for row in rows]
    return "csv", delimited(rng, with_row_names(rng, header, rows)), baskets


def nested(rng):
    baskets = shop(rng)
    key, when, name, quantity, _, customer = rng.choice(HEADINGS)
    lines = rng.choice(["line_items", "Positionen"])
    line = rng.choice(
        [
            lambda item: item,
            lambda item: {name: item, quantity: rng.choice([1, 1, 2])},
            lambda item: {"id": rng.randrange(10**9), "product": {"title": item}},
        ]
    )
    orders = [
        {key: n, when: str(day(n)), customer: {"id": n // 2}, lines: list(map(line, basket))}
        for n, basket in enumerate(baskets)
    ]
    for order in orders if rng.random() < 0.3 else []:
        del order[key]
    text = rng.choice(
        [
            json.dumps(orders),
            "\n".join(map(json.dumps, orders)),
            json.dumps({"count": len(orders), "orders": orders}, indent=1),
            json.dumps({"data": {"orders": orders}}),
        ]
    )
    return "json", text, baskets


WRITERS = [long, ragged, spaced, padded, listed, flags, attributes, nested]

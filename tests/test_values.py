"""A value means the same however it is read, filtered or looked up."""

import json
import random
from collections import Counter
from itertools import combinations

import openpyxl
import pytest
import xlsxwriter
from helpers import itemsets_of, load_rows, shared, write_ods

from sqlmine import SqlmineError

LONG = {"transaction": "id", "item": "item", "min_count": 1}


@pytest.fixture
def file(tmp_path):
    def write(header, rows, name="data.csv", delimiter=","):
        lines = [header, *(delimiter.join(map(str, row)) for row in rows)]
        if name.endswith(".jsonl"):
            lines = [json.dumps(dict(zip(header.split(","), row, strict=True))) for row in rows]
        (tmp_path / name).write_text("\n".join(lines) + "\n")
        return tmp_path / name

    return write


def items_of(result):
    return {item: n for (item, *others), n in itemsets_of(result).items() if not others}


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("id % 2 = 0", 50),
        ("id = 100000000000000001", 1),
        ("qty // 5 = 1", 5),
        ("qty / 2 = 2.5", 1),
        ("qty * qty * qty * qty * qty * qty > 0", 99),
        ("price + 0.2 = 0.3", 10),
        ("price * 3 = 0.3", 10),
        ("serial % 2 = 1", 50),
        ("qty > '9.5'", 90),
        ("qty BETWEEN '9' AND '11'", 3),
    ],
)
def test_where_computes_exactly(db, file, where, kept):
    rows = [(10**17 + n, "a", n, f"0.{n % 10}", 10**24 + n) for n in range(100)]
    source = file("id,item,qty,price,serial", rows)
    assert db.mine(source, where=where, quantity=False, **LONG).transactions_mined == kept


@pytest.mark.parametrize("name", ["data.csv", "data.jsonl"])
@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("shipped > ordered", 3),
        ("coalesce(shipped, ordered) >= '2024-02-01'", 2),
        ("ordered + INTERVAL 3 DAY < shipped", 1),
        ("date_trunc('month', ordered) = DATE '2024-01-01'", 2),
        ("date_part('day', ordered) = 13 OR strftime(shipped, '%m') = '03'", 2),
        ("split_part(ordered, '/', 1) = '13'", 1),
    ],
)
def test_dates_are_dates_anywhere_in_where(db, file, name, where, kept):
    dates = [
        ("25/01/2024", "02/02/2024"),
        ("13/01/2024", "15/01/2024"),
        ("28/02/2024", "01/03/2024"),
    ]
    rows = [(n, "a", *pair) for n, pair in enumerate(dates)]
    source = file("id,item,ordered,shipped", rows, name)
    assert db.mine(source, where=where, **LONG).transactions_mined == kept


@pytest.mark.parametrize("items", [["10-11-12", "10-11-13"], [10**22 + 1, 10**22 + 2]])
def test_json_keeps_codes_as_written(db, file, tmp_path, items):
    rows = [(10**20 + n, item) for n in range(3) for item in items]
    (tmp_path / "lists.json").write_text(json.dumps([items] * 3))
    for source in (file("id,item", rows, "data.jsonl"), tmp_path / "lists.json"):
        assert items_of(db.mine(source, min_count=1)) == dict.fromkeys(map(str, items), 3)


@pytest.mark.parametrize(
    "codes",
    [
        ["1.1", "1.10", "1.2"],
        [f"1.{n}" for n in range(1, 15)],
        [f"1234567890123456789{n}" for n in range(3)],
        [f"123456789012345678{n:02}" for n in range(15)],
    ],
)
def test_codes_that_look_like_numbers_stay_apart(db, file, codes):
    source = file("code,kind", [(code, "x") for code in codes * 2])
    found = items_of(db.mine(source, layout="attributes", min_count=1))
    assert found == {f"code={code}": 2 for code in codes} | {"kind=x": 2 * len(codes)}


def test_a_filter_cannot_change_the_decimal_mark(db, file):
    rows = [(1, "a", "1.200"), (1, "b", "2.000"), (2, "a", "3,50"), (2, "b", "1.000,25")]
    source = file("id;item;amount", rows, delimiter=";")
    result = db.mine(source, value="amount", where="id = 1", **LONG)
    assert [row.item_value for row in result.itemsets(min_size=2)] == [3200]

    file("id;item;amount", rows[:2], delimiter=";")
    assert [row.item_value for row in db.refresh("data").itemsets(min_size=2)] == [3200]


@pytest.mark.parametrize(
    ("mined", "later"),
    [(["1.0", "2.0", "XL"], ["1.0", "2.0"]), (["1.0", "2.0"], ["1.0", "2.0", "XL"])],
)
def test_new_data_are_read_as_the_mined_data_were(db, file, mined, later):
    first = file("size,kind", [(size, "x") for size in mined * 3])
    second = file("size,kind", [(size, "x") for size in later * 4], "later.csv")
    result = db.mine(first, layout="attributes", min_count=1)
    counts = result.evaluate(second).values(["antecedent", "new_support_count"])
    assert [n for side, n in counts if side.startswith("size") and side != "size=XL"] == [4, 4]


def test_a_filter_cannot_change_a_columns_type(db, file):
    source = file("size,kind", [(size, "x") for size in ["1.0", "2.0", "XL"] * 3])
    whole = items_of(db.mine(source, layout="attributes", min_count=1))
    part = items_of(db.mine(source, layout="attributes", where="size <> 'XL'", min_count=1))
    assert whole.keys() - part.keys() == {"size=XL"}


@pytest.mark.parametrize(("mined", "other"), [("{}", "{}.0"), ("{}.0", "{}")])
def test_codes_match_with_and_without_a_spreadsheets_zero(db, file, mined, other):
    def lines(spelling):
        return [(n, spelling.format(code)) for n in range(3) for code in (112, 113)]

    known = [(other.format(112), "gin", "spirits"), (other.format(113), "tonic", "soft")]
    products = file("item,name,aisle", known, "products.csv")
    source = file("id,item", lines(mined))
    result = db.mine(source, label=products, **LONG)
    assert set(result.rules().values(["antecedent"])) == {("gin",), ("tonic",)}
    later = file("id,item", lines(other), "later.csv")
    assert result.evaluate(later).values(["new_support_count"]) == [(3,), (3,)]
    assert result.recommend([other.format(112)]).values(["label"]) == [("tonic",)]
    by_aisle = db.mine(source, hierarchy=products, level="aisle", **LONG)
    assert sorted(items_of(by_aisle).values()) == [3, 3]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("method", ["masks", "bitmaps"])
def test_levels_that_do_not_nest_against_brute_force(db, connection, seed, method):
    rng = random.Random(seed)
    tree = [(f"i{n}", f"b{rng.randrange(4)}", f"d{rng.randrange(3)}") for n in range(9)]
    tree.append(("i0", "b9", tree[0][2]))  # a second parent
    lines = [(n, f"i{rng.randrange(9)}", rng.randrange(1, 9)) for n in range(40) for _ in range(3)]
    load_rows(connection, tree, ["item", "brand", "department"], "tree")
    load_rows(connection, lines, ["id", "item", "amount"])
    result = db.mine(
        "sales",
        hierarchy="tree",
        level=["brand", "department"],
        value="amount",
        max_length=3,
        method=method,
        **LONG,
    )
    holds = {
        node: {item for item, *above in tree if node in above} for row in tree for node in row[1:]
    }
    counts, values = Counter(), Counter()
    for basket in range(40):
        own = [(item, amount) for n, item, amount in lines if n == basket]
        nodes = [node for node in holds if holds[node] & {item for item, _ in own}]
        for chosen in (each for size in (1, 2, 3) for each in combinations(nodes, size)):
            if not any(
                a[0] != b[0] and (holds[a] <= holds[b] or holds[b] <= holds[a])
                for a, b in combinations(chosen, 2)
            ):
                counts[frozenset(chosen)] += 1
                covered = set().union(*map(holds.get, chosen))
                values[frozenset(chosen)] += sum(amount for item, amount in own if item in covered)
    found = {frozenset(row.items): row for row in result.itemsets()}
    assert {nodes: row.support_count for nodes, row in found.items()} == counts
    assert {nodes: row.item_value for nodes, row in found.items()} == values


def test_brands_meet_departments_on_the_journey(db, connection):
    db.mine(
        shared("data/journey/transactions.parquet"),
        transaction="basket_id",
        item="product_id",
        hierarchy=shared("data/journey/products.parquet"),
        level=["brand", "department"],
        min_support=0.01,
        max_length=2,
        name="shop",
    )
    pairs = connection.execute(
        "SELECT a.label, b.label FROM shop_itemset_items AS a JOIN shop_itemset_items AS b "
        "USING (itemset_id) WHERE a.level = 'brand' AND b.level = 'department'"
    ).fetchall()
    # 28 pairs are frequent. In one of them the brand is an ancestor: all fuel is private label.
    assert len(pairs) == 27
    assert ("Private", "FUEL") not in pairs


def workbook(path, odd_cell, column="item", corner=(0, 0)):
    """As openpyxl saves it: a formula has no stored value."""
    book = openpyxl.Workbook()
    rows = [["id", "item", "note"], [1, "a", "x"], [1, "b", "y"], [2, "a", "z"], [2, "c", "x"]]
    rows[2][rows[0].index(column)] = odd_cell
    for row, cells in enumerate(rows, 1 + corner[0]):
        for place, cell in enumerate(cells, 1 + corner[1]):
            book.active.cell(row, place, cell)
    book.save(path)
    return path


@pytest.mark.parametrize(("corner", "cell"), [((0, 0), "B3"), ((3, 2), "D6")])
@pytest.mark.parametrize(("odd", "message"), [("#N/A", "error #N/A"), ("=A1", "no stored value")])
def test_a_cell_with_no_usable_value_is_named(db, tmp_path, corner, cell, odd, message):
    with pytest.raises(SqlmineError, match=rf"Cell {cell} of o.xlsx.*{message}"):
        db.mine(workbook(tmp_path / "o.xlsx", odd, corner=corner), **LONG)
    unused = workbook(tmp_path / "o.xlsx", odd, "note", corner)
    assert items_of(db.mine(unused, **LONG)) == {"a": 2, "b": 1, "c": 1}
    with pytest.raises(SqlmineError, match=message):
        db.mine(unused, where="note <> 'z'", **LONG)


def test_an_error_may_be_declared_missing(db, tmp_path):
    result = db.mine(workbook(tmp_path / "o.xlsx", "#N/A"), missing="#N/A", **LONG)
    assert items_of(result) == {"a": 2, "c": 1}


def test_a_formula_counts_only_with_a_worked_value(db, tmp_path):
    def saved(*value):
        with xlsxwriter.Workbook(tmp_path / "o.xlsx") as book:
            sheet = book.add_worksheet()
            for row, cells in enumerate([["id", "item"], [1, "a"], [1], [2, "a"]]):
                sheet.write_row(row, 0, cells)
            sheet.write_formula("B3", '=LOWER("B")', None, *value)
        return tmp_path / "o.xlsx"

    assert items_of(db.mine(saved("b"), **LONG)) == {"a": 2, "b": 1}
    with pytest.raises(SqlmineError, match=r"B3.*no stored value"):
        db.mine(saved(), **LONG)


def test_a_formula_with_no_value_in_an_open_document(db, tmp_path):
    def cell(text):
        if text.startswith("="):
            return f'<table:table-cell table:formula="of:{text}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    rows = [["id", "item"], ["1", "a"], ["1", "=[.B2]"], ["2", "a"]]
    write_ods(tmp_path / "o.ods", ["".join(map(cell, row)) for row in rows])
    with pytest.raises(SqlmineError, match=r"B3.*no stored value"):
        db.mine(tmp_path / "o.ods", **LONG)

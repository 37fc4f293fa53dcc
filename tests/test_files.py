"""Files as people save them give the same result as clean ones."""

import csv
import gzip
import io
import json
import unicodedata

import openpyxl
import oracle
import pandas as pd
import pytest
from helpers import itemsets_of, rules_of, shared

import sqlmine
from sqlmine import SqlmineError

BASKETS = [
    ["007", "café", "a, b"],
    ["7", "café"],
    ["1.10", "1.1", "007", "café"],
    ["#1", "it's"],
    ["café", "007"],
    ["7"],
    ["a, b", "café", "7", "it's", "#1"],
]
ITEMS = sorted({item for basket in BASKETS for item in basket})
IDS = ["01", "1", "2", "3", "4", "5", "C536379"]
SHAPES = {
    "long": [["Order ID", "Product", "Qty"]]
    + [[key, item, "2"] for key, basket in zip(IDS, BASKETS, strict=True) for item in basket],
    "ragged": BASKETS,
    "padded": [basket + [""] * (5 - len(basket)) for basket in BASKETS],
    "headed": [["id"] + [f"Item {n}" for n in range(5)]]
    + [[key, *basket] for key, basket in zip(IDS, BASKETS, strict=True)],
    "lists": [["id", "items"]]
    + [[key, "|".join(basket)] for key, basket in zip(IDS, BASKETS, strict=True)],
    "flags": [["", *ITEMS]]
    + [[f"r{n}"] + [str(item in basket) for item in ITEMS] for n, basket in enumerate(BASKETS)],
}
EXPECTED = oracle.rules(BASKETS)


def text(rows, **dialect):
    written = io.StringIO()
    csv.writer(written, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return written.getvalue()


SAVED_AS = {
    "clean": lambda rows: text(rows).encode(),
    "semicolons": lambda rows: text(rows, delimiter=";").encode(),
    "tabs, UTF-16": lambda rows: text(rows, delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "UTF-16BE": lambda rows: text(rows).encode("utf-16-be"),
    "BOM, quoted": lambda rows: text(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "Windows-1252": lambda rows: text(rows).encode("cp1252"),
    "decomposed": lambda rows: unicodedata.normalize("NFD", text(rows)).encode(),
    "mixed line ends": lambda rows: (
        text(rows).replace("\n", "\r", 2).replace("\n", "\r\n", 2).encode()[:-1]
    ),
    "blank rows": lambda rows: text(
        [*rows[:3], [], ["  "], [""] * len(rows[0]), *rows[3:], []]
    ).encode(),
    "title": lambda rows: text([["Sales in March"], [], *rows]).encode(),
    "spaces": lambda rows: text([[f" {cell} " for cell in row] for row in rows]).encode(),
}


@pytest.fixture
def mine_file(db, tmp_path):
    def run(content, name="data.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return db.mine(path, **{"min_count": 1} | options)

    return run


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("variant", SAVED_AS)
def test_variants(mine_file, shape, variant):
    assert rules_of(mine_file(SAVED_AS[variant](SHAPES[shape]))) == EXPECTED


@pytest.mark.parametrize("shape", SHAPES)
def test_workbooks_and_refresh(db, tmp_path, shape):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Exported by the till"])
    sheet = workbook.create_sheet("March")
    for row in SHAPES[shape]:
        sheet.append([7 if cell == "7" and shape != "flags" else cell or None for cell in row])
    workbook.save(tmp_path / "book.xlsx")
    assert rules_of(db.mine(tmp_path / "book.xlsx", min_count=1)) == EXPECTED
    assert rules_of(db.refresh("book")) == EXPECTED
    workbook.copy_worksheet(sheet)
    workbook.save(tmp_path / "book.xlsx")
    with pytest.raises(SqlmineError, match="sheet='March'"):
        db.refresh("book")
    assert rules_of(db.mine(tmp_path / "book.xlsx", sheet="march", min_count=1)) == EXPECTED


def test_json(mine_file):
    records = [
        {"id": n, "items": [7 if item == "7" else item for item in basket]}
        for n, basket in enumerate(BASKETS)
    ]
    assert rules_of(mine_file(json.dumps(records), "a.json")) == EXPECTED
    assert rules_of(mine_file("\n".join(map(json.dumps, records)), "a.jsonl")) == EXPECTED
    assert rules_of(mine_file(json.dumps(BASKETS), "b.json")) == EXPECTED


def test_gzip_globs_and_stdin(db, cli, mine_file, tmp_path):
    header, *rows = SHAPES["long"]
    assert (
        rules_of(mine_file(gzip.compress(text(SHAPES["long"]).encode()), "a [1].csv.gz"))
        == EXPECTED
    )
    (tmp_path / "part-1.csv").write_text(text([header, *rows[:4]]), "utf-8")
    (tmp_path / "part-2.csv").write_text(text([header, *rows[4:]], delimiter=";"), "utf-8")
    result = db.mine(str(tmp_path / "part-*.csv"), min_count=1)
    assert (result.name, rules_of(result)) == ("part", EXPECTED)
    joined = text([header, *rows[:4], header, *rows[4:], ["Total", "", "38"]]).encode()
    summary = cli("mine", "-", "--min-count", 1, input=joined).stderr
    assert f"{len(EXPECTED)} rules" in summary
    assert "7 transactions" in summary


def test_fimi_and_files_with_no_header(mine_file):
    expected = oracle.rules(["12", "123", "2"])
    assert rules_of(mine_file("1 2 \n1 2 3 \n2 \n", "a.dat")) == expected
    assert rules_of(mine_file("10,1\n10,2\n11,1\n11,2\n11,3\n12,2\n")) == expected
    assert rules_of(mine_file('"1,2"\n"1,2,3"\n2\n')) == expected
    assert rules_of(mine_file("T1,1,2\nT2,1,2,3\nT3,2\n")) == expected


def test_an_accent_far_into_the_file(mine_file):
    content = "basket,item\n" + "1,a long name of an item\n" * 60_000 + "2,café\n"
    assert frozenset({"café"}) in itemsets_of(mine_file(content.encode("cp1252")))
    assert frozenset({"чай"}) in itemsets_of(
        mine_file("basket,item\n1,чай\n".encode("cp1251"), encoding="cp1251")
    )


@pytest.mark.parametrize("late", ["7", "07", "-1", "7.0", "C7", "9" * 19])
def test_ids_stay_text_wherever_the_first_odd_one_is(mine_file, tmp_path, late):
    rows = "".join(f"{n},tea\n{n},jam\n" for n in range(10, 610))
    result = mine_file(f"order,item\n{rows}7,milk\n{late},tea\n")
    assert result.transactions_mined == 601 + (late != "7")
    for offers in (result.recommend(), result.recommend(source=tmp_path / "data.csv")):
        assert offers.values(["order", "item"]) == [(late, "jam")]


def test_blank_flags_can_make_an_empty_basket(mine_file):
    assert mine_file("tea,jam\nx,x\n,\nx,\n").transactions_mined == 3


def test_decimal_commas(mine_file):
    rows = [
        ["kind", "size", "price"],
        *([["a", "b"][n % 2], f"{n % 3 / 2}", f"{n * 80.5}"] for n in range(20)),
    ]
    clean = itemsets_of(mine_file(text(rows), layout="attributes"))
    assert frozenset({"size=0.5"}) in clean
    assert (
        itemsets_of(mine_file(text(rows, delimiter=";").replace(".", ","), layout="attributes"))
        == clean
    )


@pytest.mark.parametrize(
    ("where", "transactions"),
    [
        ("qty > 9", 1),
        ("Qty * 2 < 5 AND basket LIKE '0%'", 1),
        ("item = '7'", 1),
        ("day >= DATE '2024-02-01'", 2),
        ("month(day) = 1", 1),
    ],
)
def test_where_on_a_text_file(mine_file, where, transactions):
    content = "basket;item;qty;day\n01;7;1,5;2024-01-05\n2;07;10;2024-02-01\n3;8;2;2024-10-01\n"
    assert mine_file(content, where=where).transactions_mined == transactions


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (
            "basket,item\n" + "1,a\n" * 900 + "2,b,c\n",
            {},
            "Line 902 of data.csv has more than 2 cells",
        ),
        ("basket,item,n\n1,a,1\n2\n3,b,1\n", {}, "Line 3 of data.csv has fewer than 3 cells"),
        ('basket,item\n1,a\n2,"b\n3,c\n', {}, "Line 3 of data.csv has a quote"),
        ('a,b\na\nb,a,"c\n', {}, "Line 3 of data.csv has a quote"),
        ("", {}, "holds no rows"),
        ("basket,item\n", {}, "holds no transactions"),
        (bytes(range(256)), {}, "is not .* text"),
        ("basket,item\n1,a\n", {"encoding": "klingon"}, "not a known encoding"),
        ("tea,jam\n1,0\n0,maybe\n", {"layout": "flags"}, "'jam', 'maybe' is not a flag"),
        ('k,n\na,"1,250"\nb,30\n', {"layout": "attributes"}, "decimal=','"),
        (
            "k,n\n" + "".join(f"a,{n}\n" for n in [*range(20), "n/a"]),
            {"layout": "attributes"},
            "missing='n/a'",
        ),
        ("city,plan,spend\n", {}, "holds no transactions"),
        ("word\na\nb\n", {}, "Cannot tell how to read data.csv, whose columns are word"),
    ],
)
def test_bad_files(mine_file, content, options, message):
    with pytest.raises(SqlmineError, match=message):
        mine_file(content, **options)


def test_a_result_outlives_its_file(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text(text(BASKETS), "utf-8")
    with sqlmine.connect(tmp_path / "kept.duckdb") as db:
        db.mine(path, min_count=1)
    moved = path.rename(tmp_path / "moved.csv")
    with sqlmine.connect(tmp_path / "kept.duckdb") as db:
        assert rules_of(db.result("data")) == EXPECTED
        script = db.result("data").explain(sql=True)
        assert len(db._engine.connection.execute(script).fetchall()) == len(EXPECTED)
        with pytest.raises(SqlmineError, match="Give it with source"):
            db.refresh("data")
        assert rules_of(db.refresh("data", source=moved)) == EXPECTED


@pytest.mark.parametrize(
    ("name", "transactions", "items", "options"),
    [
        ("wild/Market_Basket_Optimisation.csv", 7501, 119, {}),
        ("wild/BreadBasket_DMS.csv", 9531, 95, {}),
        ("wild/Groceries_dataset.csv", 14963, 167, {"transaction": ["Member_number", "Date"]}),
        ("wild/GroceryStoreDataSet.csv", 20, 11, {}),
        ("wild/basket_analysis.csv", 999, 16, {}),
        ("wild/Market_Basket_Optimisation.xlsx", 999, 16, {}),
        ("wild/padaria.csv", 78, 22, {}),
        ("groceries.csv", 9835, 169, {}),
        ("online_retail.csv.gz", 20728, 3941, {}),
        ("online_retail.csv.gz", 25900, 4070, {"quantity": False}),
        ("fimi/retail.dat.gz", 88162, 16470, {}),
        ("fimi/T10I4D100K.dat.gz", 100000, 870, {}),
        ("journey/transactions.parquet", 155848, 68509, {"quantity": False}),
        ("titanic.csv", 2201, 10, {}),
        ("weather.csv", 14, 12, {}),
    ],
)
def test_public_files(db, name, transactions, items, options):
    result = db.mine(shared(f"data/{name}"), min_count=1, max_length=1, **options)
    assert (result.transactions_mined, len(result.itemsets())) == (transactions, items)


@pytest.mark.parametrize(
    ("where", "transactions"),
    [
        ("day >= '2015-01-01'", 1),
        ("day < '2015-1-1'", 2),
        ("month(day) = 7", 2),
        ("day = '21-07-2014'", 1),
    ],
)
def test_where_on_dates_in_another_spelling(mine_file, where, transactions):
    content = "basket,item,day\n1,a,21-07-2014\n2,a,05-01-2015\n3,a,30-07-2014\n"
    assert mine_file(content, where=where).transactions_mined == transactions


def test_baskets_of_two(mine_file):
    assert mine_file("milk,bread\nmilk,eggs\nbread,eggs\nmilk,bread\n").transactions_mined == 4


def test_a_file_and_its_frame_are_read_alike(db, mine_file, tmp_path):
    result = mine_file(
        "windy,sky,play\nTRUE,grey,False\nFALSE,blue,True\n",
        layout="attributes",
        consequent="play=True",
    )
    frame = pd.read_csv(tmp_path / "data.csv")
    assert all(row.new_confidence == 1 for row in result.evaluate(frame))
    assert db.gri(frame, target="play").predict(tmp_path / "data.csv").accuracy == 1
    long = pd.DataFrame({"order_id": [1, 1, 2], "sku": ["7", "café", "7"]}).set_index("order_id")
    assert {row.new_transactions for row in mine_file(text(BASKETS)).evaluate(long)} == {2}


def test_first_items_are_not_taken_for_ids_or_headings(mine_file):
    assert len(mine_file("1 5\n2 5 6\n3 5\n", "a.dat").itemsets(filter="size = 1")) == 5
    assert mine_file("date,fig\nfig\nfig,plum,date\nplum\n").transactions_mined == 4


@pytest.mark.parametrize("mark", [", ", ";", " "])
def test_baskets_typed_after_an_id_and_a_colon(db, tmp_path, mark):
    baskets = [["1", "2"], ["2"], [], ["2", "1", "3"]]
    path = tmp_path / "typed.txt"
    path.write_text("".join(f"Basket {n}: {mark.join(each)}\n" for n, each in enumerate(baskets)))
    assert rules_of(db.mine(path, min_count=1)) == oracle.rules(baskets)
    path.write_text("".join(f"{n}: 1{mark}2\n" for n in range(600)) + "3")
    with pytest.raises(SqlmineError, match=r"Line 601 .* no id"):
        db.mine(path, min_count=1)


@pytest.mark.parametrize(("second_line", "transactions"), [("-,,kg", 2), ("-,tea,2", 3)])
def test_a_line_of_units_is_no_transaction(db, tmp_path, second_line, transactions):
    path = tmp_path / "lines.csv"
    path.write_text(f"order,item,amount\n{second_line}\n1,tea,1\n1,jam,1\n2,tea,3\n")
    assert db.mine(path, min_count=1).transactions_mined == transactions

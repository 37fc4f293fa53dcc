"""A source is read right, or refused with a command that reads it right."""

import json
import random
import re
import shlex
from collections import Counter

import openpyxl
import pandas as pd
import pytest
import spellings
from helpers import load_rows, shared, write_ods

from sqlmine import SqlmineError

BASKETS = [
    *(["bread", "milk"], ["bread", "butter", "tea"], ["milk", "butter", "tea", "jam"]),
    *(["bread", "milk", "butter"], ["bread", "milk", "tea"], ["tea"], ["bread", "jam", "butter"]),
    ["bread", "milk"],
]
NAMES = ["bread", "milk", "butter", "tea", "jam"]
LINES = [(n, item) for n, basket in enumerate(BASKETS, 1) for item in basket]
PADDED = [[*basket, "", "", ""][:4] for basket in BASKETS]


def counts_of(baskets):
    return len(baskets), Counter(item for basket in baskets for item in set(basket))


def counts(result):
    singles = result.itemsets(filter="size = 1").values(["items", "support_count"])
    return result.transactions_mined, dict(singles)


RIGHT = counts_of(BASKETS)


def offers(error):
    """The keywords on each line of a refusal."""
    return [eval(f"dict({line})") for line in str(error).splitlines() if re.match(r"\w+=", line)]


@pytest.fixture
def read(db, tmp_path):
    def run(content, name="data.csv", **options):
        if not isinstance(content, str):
            content = "".join(f"{line}\n" for line in content)
        (tmp_path / name).write_text(content, "utf-8", newline="")
        return db.mine(tmp_path / name, min_count=1, max_length=1, **options)

    return run


@pytest.mark.parametrize("write", spellings.WRITERS)
@pytest.mark.parametrize("seeds", [range(0, 6), range(6, 12)])
def test_no_spelling_is_misread(db, read, write, seeds):
    unasked = 0
    for seed in seeds:
        extension, text, baskets = write(random.Random(seed))
        try:
            result = read(text, f"data.{extension}")
        except SqlmineError as error:
            tried = [counts(read(text, f"data.{extension}", **each)) for each in offers(error)]
            assert counts_of(baskets) in tried, seed
        else:
            assert counts(result) == counts(db.refresh(result.name)) == counts_of(baskets), seed
            unasked += 1
    assert unasked >= len(seeds) * 2 / 3


def test_the_known_misreads(db):
    folder = shared("misreads")
    row = (
        r"^\| (\S+) \| `sqlmine mine .*\| (\d+) transactions, (\d+) items, (?:item )?(.+?) = (\d+)"
    )
    rows = re.findall(row, (folder / "README.md").read_text("utf-8"), re.MULTILINE)
    needed = {
        "log_comma_name.csv": {"transaction": ["customer", "date"], "item": "product"},
        "question_attributes.csv": {"missing": "?"},
    }
    assert len(rows) > 30
    for name, transactions, items, item, count in rows:
        if name == "tagged_rows.data":
            with pytest.raises(SqlmineError, match="does not read that format"):
                db.mine(folder / name)
            continue
        result = db.mine(folder / name, min_count=1, max_length=1, **needed.get(name, {}))
        found, singles = counts(result)
        if "look alike" not in result.summary:
            expected = int(transactions), int(items), int(count)
            assert (found, len(singles), singles[item.strip('"')]) == expected, name


def test_every_offered_command_gives_what_it_says(cli, tmp_path):
    rows = [f"{n // 2},2024-01-0{n},{item}\n" for n, item in LINES]
    random.Random(0).shuffle(rows)
    (path := tmp_path / "my visits.csv").write_text("Kunde,Tag,Ware's name\n" + "".join(rows))
    message = cli("mine", path, "--min-count", 2, "--item", "Ware's name", status=2).stderr
    offered = re.findall(
        r"^sqlmine (.*)\n +(\d+ transactions), \d+ items. (.*)", message, re.MULTILINE
    )
    assert [size for _, size, _ in offered][:2] == ["8 transactions", "5 transactions"]
    for command, size, example in offered:
        assert command.count("--item") == command.count("--min-count") == 1
        summary = cli(*shlex.split(command)).stderr
        assert size in summary
        assert example in summary


@pytest.mark.parametrize(
    ("verb", "options", "shown"),
    [
        ("mine", {"item": "what"}, "holds 'bread', 'milk'."),
        ("profile", {"item": "what"}, "holds 'bread', 'milk'."),
        ("gri", {"target": "what"}, "holds 'what=bread', 'step=1'."),
        ("lags", {"time": "step", "item": "what"}, "holds 'bread', 'milk'."),
    ],
)
def test_the_summary_shows_one_transaction(db, connection, verb, options, shown):
    load_rows(connection, [(n, n, item) for n, item in LINES], ["order_id", "step", "what"])
    assert shown in getattr(db, verb)("sales", **options).summary


def test_the_transaction_that_is_shown_is_not_shared(mine, tmp_path):
    result = mine([["bread", "a secret"], *BASKETS], min_count=2)
    assert "a secret" in result.summary
    result.publish(tmp_path / "copy.duckdb")
    result.report(tmp_path / "page.html")
    for name in ("copy.duckdb", "page.html"):
        assert b"a secret" not in (tmp_path / name).read_bytes()


def test_a_named_item_is_split_only_if_it_lists_items(read):
    names = ["Kettle, steel", "Kettle, glass", "Tea"]
    log = ["who,day,product", *(f'{n // 3},{n},"{names[n % 3]}"' for n in range(12))]
    result = read(log, transaction=["who", "day"], item="product")
    assert counts(result) == (12, dict.fromkeys(names, 4))
    lists = ["who,product", *(f'{n},"{", ".join(each)}"' for n, each in enumerate(BASKETS))]
    assert counts(read(lists, transaction="who", item="product")) == RIGHT


def test_any_shape_can_be_stated(read):
    ragged = [f"{NAMES[n % 2]},{','.join(basket)}" for n, basket in enumerate(BASKETS)]
    assert counts(read(ragged, skip_columns="column1")) == RIGHT
    assert counts(read(ragged, transaction="column1"))[0] == 2
    numbered = [f"{n},{','.join(basket)}" for n, basket in enumerate(BASKETS)]
    assert len(counts(read(numbered, layout="baskets", item=["column1", "items"]))[1]) == 13

    flags = [f"{n % 2}," + ",".join(str(int(x in b)) for x in NAMES) for n, b in enumerate(BASKETS)]
    assert counts(read([f"member,{','.join(NAMES)}", *flags], skip_columns="member")) == RIGHT
    dated = [f"day,member,{','.join(NAMES)}", *(f"2024-01-01,{row}" for row in flags)]
    assert counts(read(dated, layout="flags", exclude=["day", "member"])) == RIGHT


def test_a_cell_of_several_answers_among_attributes(db, read, tmp_path):
    rows = [
        f"{'fm'[n % 2]},{['York', 'Bath'][n // 4]},{';'.join(b)}" for n, b in enumerate(BASKETS)
    ]
    with pytest.raises(SqlmineError) as refusal:
        read(survey := ["sex,town,buys", *rows])
    alone, among = (counts(read(survey, **each))[1] for each in offers(refusal.value))
    assert (alone["bread"], among["buys=bread"], among["sex=f"]) == (6, 6, 4)
    avoiding = db.negatives(
        tmp_path / "data.csv", multiselect="buys", min_count=1, max_lift=1, min_expected=1
    )
    pairs = avoiding.rules().values(["antecedent", "consequent"])
    assert ("buys=bread", "not buys=tea") in pairs
    assert ("sex=f", "not sex=m") not in pairs


@pytest.mark.parametrize("wrapper", ["{}", "SELECT list(t) AS orders FROM ({}) AS t"])
def test_line_items_in_parquet(db, connection, tmp_path, wrapper):
    load_rows(connection, [*LINES, (9, "returned")], ["id", "title"])
    line = "{'title': title, 'quantity': if(id = 9, -1, 2), 'price': 1.5}"
    orders = f"SELECT id, list({line}) AS line_items FROM sales GROUP BY id ORDER BY id"
    connection.sql(wrapper.format(orders)).to_parquet(str(path := tmp_path / "orders.parquet"))
    assert counts(db.mine(path, min_count=1)) == RIGHT
    result = db.mine(path, item="line_items.title", value="line_items.price", min_count=1)
    assert counts(result) == counts(db.refresh(result.name)) == RIGHT
    assert max(row.item_value for row in result.itemsets(filter="size = 1")) == 9
    assert {row.new_transactions for row in result.evaluate(path)} == {8}
    with pytest.raises(SqlmineError, match=r"Name fields of one list: .*line_items\.title"):
        db.mine(path, item="line_items")


def test_json_of_other_shapes(read):
    assert counts(read(json.dumps({"baskets": BASKETS}), "a.json")) == RIGHT
    assert counts(read(json.dumps({f"T{n}": b for n, b in enumerate(BASKETS)}), "b.json")) == RIGHT
    codes = '{"p1": [250, 401.9], "p2": [250], "p3": null}'
    assert counts(read(codes, "b.json")) == (3, {"250": 2, "401.9": 1})
    keyed = {f"V{n}": {"drugs": [{"name": x} for x in b]} for n, b in enumerate(BASKETS * 40)}
    assert counts(read(json.dumps(keyed), "b.json")) == counts_of(BASKETS * 40)
    orders = [{"items": [{"name": item, "at": "10-11-12"} for item in b]} for b in [*BASKETS, []]]
    assert counts(read(json.dumps(orders), "c.txt")) == counts_of([*BASKETS, []])
    assert counts(read(json.dumps(orders), "c.txt", item="items.at"))[1] == {"10-11-12": 8}


def test_numbers_in_numpy_lists(read):
    assert counts(read(["id,items", "1,[ 1 20]", "2,[1. 3.]", "3,[]"])) == (
        3,
        {"1": 2, "20": 1, "3": 1},
    )


def test_bins_of_pandas_are_not_lists(db):
    frame = pd.DataFrame({"age": pd.cut(range(40), 4).astype(str), "sex": ["f", "m"] * 20})
    assert len(counts(db.mine(frame, min_count=1))[1]) == 6


def test_marks_that_may_be_values_are_kept_with_a_note(read):
    records = [
        "country,plan,sex",
        *(f"{['NA', 'ZA'][n % 2]},{'abc'[n % 3]},{'fm'[n // 6]}" for n in range(12)),
    ]
    assert "Kept 'country=NA' as an item, on 6 rows" in read(records).summary
    assert "missing='NONE'" in read(["order,item", "1,NONE", "1,tea", "2,NONE"]).summary
    assert counts(read(["NA,ZA,BW", "ZA,NA", "BW", "NA,BW"]))[1]["NA"] == 3


@pytest.mark.parametrize("twin", ["Bread.", "\uff22read"])
def test_items_that_look_alike_get_a_note(mine, twin):
    assert "look alike" in mine([["Bread", "tea"], [twin]], min_count=1).summary


def flag_rows(on, off):
    return [[on if name in basket else off for name in NAMES] for basket in BASKETS]


CODES = [[str(NAMES.index(item)) for item in basket] for basket in BASKETS]
SPMF_NAMES = ["@CONVERTED_FROM_TEXT", *(f"@ITEM={n}={name}" for n, name in enumerate(NAMES))]


def arff(values, rows):
    return [
        "% shop",
        "@RELATION shop",
        *(f"@attribute '{n}' {values}" for n in NAMES),
        "@data",
        *rows,
    ]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("a.arff", arff("{t}", map(",".join, flag_rows("t", "?")))),
        ("a.arff", arff("{0,1}", ("{" + ", ".join(f"{c} 1" for c in b) + "}" for b in CODES))),
        ("a.txt", arff("{t}", ("{" + ", ".join(f"{c} t" for c in b) + "}" for b in CODES))),
        ("a.txt", SPMF_NAMES + [" ".join(each) for each in CODES]),
        ("a.txt", SPMF_NAMES + [" -1 ".join(each) + " -1 -2" for each in CODES]),
        (
            "a.txt",
            SPMF_NAMES + [f"{' '.join(b)}:{9 * len(b)}:{' '.join('9' * len(b))}" for b in CODES],
        ),
        ("a.tab", ["\t".join(row) for row in [NAMES, "ddddd", [""] * 5, *flag_rows("1", "")]]),
        ("a.basket", [", ".join(f"{item}=2" for item in basket) for basket in BASKETS]),
        ("a.txt", ["TID items", *(f"T{n} {','.join(b)}" for n, b in enumerate(BASKETS))]),
        ("a.txt", ['"TID" "item"', *(f'"{k}" {n} "{item}"' for k, (n, item) in enumerate(LINES))]),
        ("a.dat", [f"{n:>5}  {item}" for n, item in LINES]),
        ("a.dat", [f"{n}::{NAMES.index(x)}::{x}::97830076{at}" for at, (n, x) in enumerate(LINES)]),
        ("a.txt", map(str, BASKETS)),
        ("a.xls", ["order\titem", *(f"{n}\t{item}" for n, item in LINES)]),
    ],
)
def test_other_tools_formats(db, read, name, lines):
    assert counts(read(lines, name)) == counts(db.refresh("a")) == RIGHT


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["```csv", "a,b", "b,c", "```"], "Markdown format"),
        (["1 3:1 5:1", "0 2:1"], "LIBSVM format"),
        (["<?xml version='1.0'?>", "<orders/>"], "XML or HTML"),
        (["-- dump", "CREATE TABLE t (a INT, b INT);"], "SQL format"),
        (arff("{t}", ["t,t"]), "Cannot read data.csv in the ARFF format"),
        (["C,100,100", "V,11", "V,12"] * 3, "several kinds"),
        (["id,items", "1,\"[{'p': 'a'}]\"", "2,\"[{'p': 'a'}, {'p': 'b'}]\""], "Cannot tell"),
    ],
)
def test_formats_that_are_not_read_are_refused(read, lines, message):
    with pytest.raises(SqlmineError, match=message):
        read(lines)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("gbk", "面包 牛奶 黄油 绿茶 果酱"),
        ("cp1250", "chleb masło żurek jabłko śledź"),
        ("cp1251", "хлеб молоко масло чай варенье"),
        ("cp1254", "poğaça süt tereyağı çay şeker"),  # noqa: RUF001
        ("cp1252", "jalapeño Ben’s crème Käse tea"),  # noqa: RUF001
    ],
)
def test_encodings(db, tmp_path, encoding, words):
    word = dict(zip(NAMES, words.split(), strict=True))
    text = "order,item\n" + "".join(f"{n},{word[item]}\n" for n, item in LINES)
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert counts(db.mine(tmp_path / "a.csv", min_count=1))[1].keys() == {*word.values()}


def test_a_workbook_with_merged_ids_and_a_row_of_totals(db, tmp_path):
    book = openpyxl.Workbook()
    for row in [[], [None, "sale", "what", "paid"], *([None, n, item, 2] for n, item in LINES)]:
        book.active.append(row)
    book.active.append([None, None, None, 2 * len(LINES)])
    top = 3
    for basket in BASKETS:
        book.active.merge_cells(f"B{top}:B{top + len(basket) - 1}")
        top += len(basket)
    book.save(tmp_path / "sales.csv")
    result = db.mine(tmp_path / "sales.csv", min_count=1)
    assert counts(result) == RIGHT
    assert "adds up the others" in result.summary


def test_merged_cells_in_an_open_document(db, tmp_path):
    def cell(text, span=""):
        return f'<table:table-cell {span} office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    rows = [cell("order") + cell("item")]
    for n, (first, *others) in enumerate(BASKETS):
        rows.append(cell(n, f'table:number-rows-spanned="{len(others) + 1}"') + cell(first))
        rows += [f"<table:covered-table-cell/>{cell(item)}" for item in others]
    write_ods(tmp_path / "a.ods", rows)
    assert counts(db.mine(tmp_path / "a.ods", min_count=1)) == RIGHT


def test_a_spreadsheets_day_numbers_are_dates(db, connection):
    rows = [
        (n, 45292 + 31 * (n + lag), item) for n in range(6) for lag, item in [(0, "a"), (2, "b")]
    ]
    load_rows(connection, rows, ["who", "day", "item"])
    for step, lag in [(None, 2), ("1 week", 9), (31, 2)]:
        result = db.lags("sales", entity="who", time="day", step=step, min_count=4)
        assert result.rules().values(["antecedent", "lag"]) == [("a", lag)]
        assert ("day numbers" in result.summary) == (step != 31)


RETURNS = [(1, "jam", -1), (9, "tea", -2), (9, "milk", 0)]


@pytest.mark.parametrize("heading", ["Quantity", "Menge", "n"])
@pytest.mark.parametrize("in_file", [False, True])
def test_returns_are_not_purchases(db, cli, connection, tmp_path, heading, in_file):
    rows = sorted([(n, item, [1, 1, 1, 24][n % 4]) for n, item in LINES] + RETURNS)
    source = load_rows(connection, rows, ["order", "item", heading])
    connection.table(source).to_csv(str(path := tmp_path / "sales.csv"))
    source = path if in_file else source
    result = db.mine(source, min_count=1)
    assert counts(result) == counts(db.refresh("sales")) == RIGHT
    assert f"Left out 3 lines whose {heading} is zero or less; quantity=False" in result.summary
    assert {row.new_transactions for row in result.evaluate(path)} == {8}
    assert db.mine(source, quantity=False, min_count=1).transactions_mined == 9
    assert db.refresh("sales").transactions_mined == 9
    assert "9 transactions" in cli("mine", path, "--no-quantity").stderr


def test_quantities_as_they_are_written(read):
    kept, gone = ["2", "0,5", "1.000", ""], ["-1", "0", "0,00", "(2)", "3-"]
    lines = ["order;item;n", *(f"1;is {each};{each}" for each in kept + gone)]
    assert counts(read(lines, quantity="n"))[1].keys() == {f"is {each}".strip() for each in kept}
    with pytest.raises(SqlmineError, match="quantity needs numbers"):
        read(["order,item,n", "1,a,x", "1,b,y"], quantity="n")


def test_a_stored_result_gains_no_quantity(db, connection):
    load_rows(connection, LINES)
    db.mine("sales", min_count=1)
    connection.execute("ALTER TABLE sales ADD COLUMN quantity INTEGER DEFAULT 0")
    assert counts(db.refresh("sales")) == RIGHT


def test_labels_of_several_columns(db, connection, tmp_path):
    rows = [(1, 7, "cola", "1 l"), (1, 8, "cola", "2 l"), (2, 9, "tea", None)]
    load_rows(connection, rows, ["basket", "sku", "kind", "size"])
    connection.execute("CREATE TABLE products AS SELECT sku, kind, size FROM sales")
    for options in (
        {"label": ["kind", "size"]},
        {"label": "products", "label_column": ["kind", "size"]},
    ):
        result = db.mine("sales", min_count=1, **options)
        assert counts(db.refresh("sales"))[1].keys() == {"cola 1 l", "cola 2 l", "tea"}
        result.publish(tmp_path / "copy.duckdb")


def test_a_default_hierarchy_has_only_categories(mine):
    tree = {"item": NAMES, "aisle": list("abbca"), "pack": ["1 kg", "1 L", "250g", "20 CT", "1 kg"]}
    result = mine(
        BASKETS, hierarchy=pd.DataFrame(tree | {"list price": [1, 1, 2, 2, 3]}), min_count=1
    )
    assert result.settings["level"] == ["item", "aisle"]


def test_receipt_numbers_that_start_again_are_not_merged_unasked(read):
    rows = [
        f"{n % 4},2024-01-0{n // 4 + 1},{item}" for n, each in enumerate(BASKETS) for item in each
    ]
    with pytest.raises(SqlmineError) as refusal:
        read(lines := ["receipt,date,item", *rows])
    assert [counts(read(lines, **each))[0] for each in offers(refusal.value)] == [8, 4]


@pytest.mark.parametrize("in_file", [False, True])
def test_receipt_numbers_that_start_again_far_into_the_source(db, connection, tmp_path, in_file):
    def source(days):
        rows = [
            (n, f"2024-01-0{day}", item)
            for day, numbers in days.items()
            for n in numbers
            for item in BASKETS[n % 8]
        ]
        connection.execute("DROP TABLE IF EXISTS sales")
        load_rows(connection, rows, ["receipt", "date", "item"])
        connection.table("sales").to_csv(str(path := tmp_path / "sales.csv"))
        return path if in_file else "sales"

    assert db.mine(source({1: range(600), 2: range(600, 900)})).transactions_mined == 900
    assert db.mine(source({1: range(600), 2: range(3)})).transactions_mined == 600
    with pytest.raises(SqlmineError) as refusal:
        db.mine(restarting := source({1: range(600), 2: range(300)}))
    found = [db.mine(restarting, **each).transactions_mined for each in offers(refusal.value)]
    assert found == [900, 600]


def test_lists_whose_numbers_start_again_are_not_merged_unasked(read):
    rows = [f"2024-01-0{n // 4 + 1},{n % 4},{'|'.join(each)}" for n, each in enumerate(BASKETS)]
    with pytest.raises(SqlmineError) as refusal:
        read(lines := ["date,receipt,items", *rows])
    assert {4, 8} <= {counts(read(lines, **each))[0] for each in offers(refusal.value)}


def test_an_id_on_its_first_row_only(db, read):
    rows = [
        f"{'' if place else n},{item}"
        for n, b in enumerate(BASKETS)
        for place, item in enumerate(b)
    ]
    assert counts(read(["order,item", *rows])) == counts(db.refresh("data")) == RIGHT
    assert counts(read(["order,item", *rows], where="item <> 'bread'"))[1]["milk"] == 5


@pytest.mark.parametrize(
    "lines",
    [
        ["Items,,,", *(",".join([*each, "", "", ""][:4]) for each in BASKETS)],
        ["a,a.1,a.2,a.3", *(",".join([*each, "-", "-", "-"][:4]) for each in BASKETS)],
        [",".join(NAMES), *(",".join(name * (name in each) for name in NAMES) for each in BASKETS)],
        [",".join(NAMES), *map(",".join, flag_rows("sim", "não"))],
        ["id,what", *(f"{n},{'、'.join(each)}" for n, each in enumerate(BASKETS))],
        ["id,what", *(f'{n},"{", ".join(f"2× {x}" for x in b)}"' for n, b in enumerate(BASKETS))],  # noqa: RUF001
    ],
)
def test_more_ways_to_write_a_row(read, lines):
    assert counts(read(lines)) == RIGHT


def money(item, times):
    return f"R$ {len(item) * 1.25 * times + NAMES.index(item) / 100:.2f}".replace(".", ",")


@pytest.mark.parametrize(
    "lines",
    [
        ["Cupom;Nome;Valor", *(f"{n};{item};{money(item, n % 2 + 1)}" for n, item in LINES)],
        [
            "Nota,Barang,Qty,Jumlah",
            *(f"{n},{x},{n % 2 + 1},{(NAMES.index(x) + 21) * (n % 2 + 1)}" for n, x in LINES),
        ],
        ["list,part,at", *(f"L{n},{x},2024-01-01 09:{at:02}" for at, (n, x) in enumerate(LINES))],
        [
            "Nr,Tag,Ware1,Ware2,Ware3,Ware4",
            *(
                f"{n},2024-01-0{n // 3 + 1},{','.join([*each, '', '', ''][:4])}"
                for n, each in enumerate(BASKETS)
            ),
        ],
        ["Bon,Ware,Preis", "-,,EUR", *(f"{n},{x},{len(x)}.50" for n, x in LINES)],
        [
            "a1,n1,a2,n2,a3,n3,a4,n4",
            *(",".join((x and f"{x},2") or "," for x in b) for b in PADDED),
        ],
        ["a1,a2,total,a3,a4", *(f"{a},{b},{n}.5,{c},{d}" for n, (a, b, c, d) in enumerate(PADDED))],
        [",".join([*each, ["cash", "card"][n % 2]]) for n, each in enumerate(PADDED)],
        ["w1,w2,w3,w4,paid", *(",".join([*each, "cash"]) for each in PADDED)],
        [" ".join(row) for row in [NAMES, *flag_rows("1", "0")]],
    ],
)
def test_what_stands_beside_the_items_is_none(read, lines):
    assert counts(read(lines)) == RIGHT


def test_two_attributes_of_one_kind_are_not_taken_for_baskets(read):
    rows = [
        f"{'fm'[n % 2]},{'xyz'[n % 3]},{NAMES[n % 5]},{NAMES[n % 5 - 2] * (n % 4 > 0)}"
        for n in range(40)
    ]
    with pytest.raises(SqlmineError, match="layout='attributes'"):
        read(["sex,town,type1,type2", *rows])


def test_items_may_follow_a_gap(read):
    rows = [[NAMES[n % 5], NAMES[n % 5 - 1] * (n != 3), NAMES[n % 5 - 2]] for n in range(10)]
    baskets = [list(filter(None, row)) for row in rows]
    assert counts(read(["a1,a2,a3", *map(",".join, rows)], layout="baskets")) == counts_of(baskets)


def test_flags_parted_by_spaces_with_no_header(read):
    assert sorted(counts(read(map(" ".join, flag_rows("1", "0"))))[1].values()) == [2, 4, 4, 5, 6]


def test_a_first_item_may_equal_the_size_of_a_few_baskets(read):
    assert counts(read(["1 4", "2 3 4", "1 3", "1 2"]))[1]["1"] == 3


def test_shuffled_ratings_are_no_baskets_of_three(read):
    rng = random.Random(0)
    pairs = rng.sample([(user, film) for user in range(60) for film in range(90)], 900)
    lines = [f"{user}\t{film}\t{rng.randint(1, 5)}" for user, film in pairs]
    assert counts(read(lines)) == (60, Counter(str(film) for _, film in pairs))


def test_a_heading_does_not_make_a_flag_an_id(read):
    assert counts(read(["bread,milk,ticket,tea,jam", *map(",".join, flag_rows("1", "0"))]))[0] == 8


def test_the_counts_of_a_cross_table_are_offered_as_weights(read):
    rows = [
        f"{a},{b},{c},{len(a + b + c) * 7}"
        for a in ("1st", "crew")
        for b in "fm"
        for c in ("old", "young")
    ]
    with pytest.raises(SqlmineError, match="weight='Freq'"):
        read(["Class,Sex,Age,Freq", *rows])


def test_a_sparse_frame(db):
    frame = pd.DataFrame(flag_rows(True, False), columns=NAMES).astype(pd.SparseDtype(bool))
    assert counts(db.mine(frame, min_count=1)) == RIGHT

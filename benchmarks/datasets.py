"""Each data set as a DuckDB file with one table, lines(basket, item)."""

from dataclasses import dataclass
from pathlib import Path

import duckdb

from benchmarks import generator

JOURNEY = """(
    FROM '{data}/journey/transactions.parquet'
    LEFT JOIN '{data}/journey/products.parquet' USING (product_id)
)"""


def _basket_lines(file: str, separator: str, item_type: str) -> str:
    return f"""
        SELECT basket, trim(item)::{item_type} AS item
        FROM (
            SELECT row_number() OVER () AS basket, unnest(split(trim(line), '{separator}')) AS item
            FROM read_csv('{{data}}/{file}', columns = {{{{'line': 'VARCHAR'}}}},
                          delim = '\x01', header = false, auto_detect = false)
        )"""


def _fimi(name: str) -> str:
    return _basket_lines(f"fimi/{name}.dat.gz", " ", "INTEGER")


def journey(basket: str, item: str) -> str:
    return f"SELECT {basket} AS basket, {item} AS item FROM {JOURNEY} WHERE {item} IS NOT NULL"


PUBLIC = {
    "groceries": _basket_lines("groceries.csv", ",", "VARCHAR"),
    "retail": _fimi("retail"),
    "T10I4D100K": _fimi("T10I4D100K"),
    "journey types": journey("basket_id", "product_type"),
    "journey products": journey("basket_id", "product_id"),
    "online retail": """
        SELECT InvoiceNo AS basket, StockCode AS item
        FROM read_csv('{data}/online_retail.csv.gz', all_varchar = true)""",
    "adult": """
        SELECT basket, name || '=' || value AS item
        FROM (
            SELECT row_number() OVER () AS basket, *
            FROM read_csv('{data}/adult.csv.gz', all_varchar = true)
        ) UNPIVOT (value FOR name IN (COLUMNS(* EXCLUDE basket)))""",
    "chess": _fimi("chess"),
    "mushroom": _fimi("mushroom"),
    "connect": _fimi("connect"),
}


def grown(lines: str, copies: int) -> str:
    """Numbered copies, with a quarter of each copy's rows moved to another basket of that copy."""
    return f"""
        WITH numbered AS (
            SELECT dense_rank() OVER (ORDER BY basket) - 1 AS basket, item,
                   row_number() OVER (ORDER BY basket, item) AS line
            FROM ({lines})
        )
        SELECT (copy * baskets + if(hash(line * 1000 + copy) % 4 = 0,
                                    hash(-line * 1000 - copy) % baskets, basket))::BIGINT AS basket,
               item
        FROM numbered, (SELECT max(basket) + 1 AS baskets FROM numbered), range({copies}) AS t(copy)
        ORDER BY copy, line"""


@dataclass(frozen=True)
class Workload:
    name: str
    lines: str  # a query, in which {data} is the folder of public data
    support: str
    confidence: str
    large: bool = False

    def file(self, cache: Path, data: Path | None) -> Path:
        path = cache / f"{self.name.replace(' ', '_')}.duckdb"
        if not path.exists():
            draft = path.with_suffix(".draft")
            with duckdb.connect(draft) as connection:
                connection.execute(
                    f"CREATE OR REPLACE TABLE lines AS {self.lines.format(data=data)}"
                )
            draft.rename(path)
        return path


def _public(name: str, support: str, confidence: str) -> Workload:
    return Workload(name, PUBLIC[name], support, confidence)


PUBLIC_WORKLOADS = [
    _public("groceries", "0.001", "0.5"),
    _public("retail", "0.0005", "0.5"),
    _public("T10I4D100K", "0.001", "0.8"),
    _public("journey types", "0.0005", "0.5"),
    _public("journey products", "0.0001", "0.3"),
    _public("online retail", "0.005", "0.8"),
    _public("adult", "0.005", "0.9"),
    _public("chess", "0.6", "0.95"),
    _public("mushroom", "0.1", "0.95"),
    _public("connect", "0.85", "0.99"),
    Workload("journey types x20", grown(PUBLIC["journey types"], 20), "0.001", "0.5", large=True),
    Workload("retail x40", grown(PUBLIC["retail"], 40), "0.0005", "0.5", large=True),
]

GENERATED_WORKLOADS = [
    Workload("corner shop", generator.shop(10_000, 200), "0.001", "0.5"),
    Workload("supermarket", generator.shop(150_000, 5000), "0.0005", "0.5"),
    Workload("survey", generator.survey(30_000, 18), "0.1", "0.9"),
    Workload("chain", generator.shop(3_000_000, 5000), "0.0005", "0.5", large=True),
]

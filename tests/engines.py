"""One way to load and query data on either engine."""

from contextlib import ExitStack

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

import sqlmine


class DuckDBBench(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.connection = self.enter_context(duckdb.connect())
        self.db = self.enter_context(sqlmine.connect(self.connection))

    def parquet(self, name, rows):
        """`rows` are dictionaries."""
        path = self.folder / f"{name}.parquet"
        pq.write_table(pa.Table.from_pylist(rows), path)
        return path

    def table(self, name, rows):
        self.sql(f"CREATE TABLE {name} AS FROM '{self.parquet(name, rows)}'")
        return name

    def frame(self, rows):
        return pa.Table.from_pylist(rows)

    def sql(self, text):
        return self.connection.execute(text).fetchall()

    def view(self, name):
        """Its rows as dictionaries, in no order."""
        return self.connection.sql(f"FROM {name}").to_arrow_table().to_pylist()


class SparkBench(DuckDBBench):
    """It leaves the catalog empty."""

    def __init__(self, session, target, folder):
        ExitStack.__init__(self)
        self.folder, self.session, self.target = folder, session, target
        self.callback(self._empty)
        self.db = self.enter_context(sqlmine.connect(session))

    def table(self, name, rows):
        self.sql(f"CREATE TABLE {name} USING parquet LOCATION '{self.parquet(name, rows)}'")
        return name

    def frame(self, rows):
        return self.session.read.parquet(str(self.parquet("frame", rows)))

    def sql(self, text):
        return list(map(tuple, self.session.sql(text).collect()))

    def view(self, name):
        return self.session.table(name).toArrow().to_pylist()

    def objects(self):
        schemas = [schema for (schema,) in self.sql("SHOW SCHEMAS")]
        return sorted({row for schema in schemas for row in self.sql(f"SHOW TABLES IN {schema}")})

    def _empty(self):
        self.sql("DROP SCHEMA IF EXISTS _sqlmine CASCADE")
        for kind in ("VIEW", "TABLE"):
            for _, name, _ in self.sql(f"SHOW {kind}S"):
                self.sql(f"DROP {kind} {name}")

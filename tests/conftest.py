import duckdb
import pytest
from click.testing import CliRunner
from engines import SparkBench
from helpers import VEGETABLES, load
from spark_sessions import require_spark, started

import sqlmine
from sqlmine.cli.commands import main


@pytest.fixture
def connection():
    with duckdb.connect() as connection:
        yield connection


@pytest.fixture
def db(connection):
    with sqlmine.connect(connection) as db:
        yield db


@pytest.fixture
def mine(db, connection):
    """Mines a list of baskets."""
    return lambda baskets, **options: db.mine(load(connection, baskets), **options)


@pytest.fixture
def shop(tmp_path):
    """A database file with the vegetables in its table `sales`."""
    path = tmp_path / "shop.duckdb"
    sqlmine.connect(path).close()
    with duckdb.connect(path) as connection:
        connection.execute("CREATE TABLE sales AS FROM read_csv(?)", [str(VEGETABLES)])
    return path


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    """A session, and what to connect to."""
    require_spark()
    with started(tmp_path_factory.mktemp("spark")) as session_and_target:
        yield session_and_target


@pytest.fixture
def on_spark(spark, tmp_path):
    with SparkBench(*spark, tmp_path) as bench:
        yield bench


@pytest.fixture
def cli():
    """Runs a command, and checks its exit status."""

    def run(*arguments, status=0, input=None):
        outcome = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
        assert outcome.exit_code == status, outcome.output
        return outcome

    return run

"""Spark on loopback, in the mode that SQLMINE_SPARK names.

`local` is one process, `cluster` has two executors, and `connect` reaches those through a server.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

MODE = os.environ.get("SQLMINE_SPARK", "local")
CLUSTER = "local-cluster[2,1,1024]"
MASTERS = {"local": "local[2]", "cluster": CLUSTER, "connect": CLUSTER}
START_SECONDS = 90


def require_spark():
    """With a mode named, as in CI, a missing Spark is a failure."""
    if "SQLMINE_SPARK" not in os.environ:
        pytest.importorskip("pyspark", reason='needs Spark: pip install -e ".[test,spark]"')
        if not (shutil.which("java") or "JAVA_HOME" in os.environ):
            pytest.skip("needs Java 17 or later for Spark")


@contextmanager
def started(folder):
    """Yields a session, and what to give `sqlmine.connect`."""
    import pyspark
    from pyspark.sql import SparkSession

    home = Path(pyspark.__file__).parent
    os.environ.update(SPARK_HOME=str(home), SPARK_SCALA_VERSION="2.13", SPARK_LOCAL_IP="127.0.0.1")
    os.environ.update(SPARK_LOCAL_HOSTNAME="localhost", SPARK_WORKER_DIR=str(folder / "work"))
    os.environ["PYSPARK_PYTHON"] = sys.executable
    quick_start = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
    settings = {
        "spark.master": MASTERS[MODE],
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.ui.explainMode": "simple",
        "spark.sql.shuffle.partitions": "3",
        "spark.sql.warehouse.dir": str(folder / "warehouse"),
        "spark.driver.extraJavaOptions": quick_start,
        "spark.executor.extraJavaOptions": quick_start,
    }
    if MODE != "local":  # compiling takes a third of the time, and is the same in every mode
        settings["spark.sql.codegen.wholeStage"] = "false"
        settings["spark.sql.codegen.factoryMode"] = "NO_CODEGEN"
    if MODE == "connect":
        with _server(home, folder, settings) as address:
            session = SparkSession.builder.remote(address).create()
            yield session, address
            session.stop()
    else:
        session = SparkSession.builder.config(map=settings).getOrCreate()
        yield session, session
        session.stop()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _server(home, folder, settings):
    port = free_port()
    binding = {"address": "127.0.0.1", "port": port}
    settings |= {f"spark.connect.grpc.binding.{name}": value for name, value in binding.items()}
    command = [home / "bin" / "spark-submit"]
    command += [part for name, value in settings.items() for part in ("--conf", f"{name}={value}")]
    command += ["--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
    log = folder / "server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _is_open(port):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield f"sc://127.0.0.1:{port}"
        finally:
            server.terminate()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

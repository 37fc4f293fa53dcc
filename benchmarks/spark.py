"""sqlmine beside MLlib's FPGrowth, in one Spark session: a table becomes a stored table of rules."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any

import duckdb

import sqlmine
from benchmarks.datasets import GENERATED_WORKLOADS, PUBLIC_WORKLOADS, Workload
from benchmarks.harness import Bench, heading, row

PUBLIC_NAMES = ("retail", "journey types", "journey types x20", "retail x40")
CORES = os.cpu_count() or 1
LIMIT = 400.0  # seconds; a run is then stopped, and counted as that
FINGERPRINT = """
    SELECT count(*), bit_xor(xxhash64(sort_array(split(antecedent, ', ')), consequent, support_count))
    FROM {name}_rules"""


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    shuffled: float  # megabytes
    rules: tuple  # their number and a fingerprint; empty if the run was stopped


def run(bench: Bench) -> None:
    workloads = [each for each in PUBLIC_WORKLOADS if each.name in PUBLIC_NAMES]
    workloads = bench.chosen(workloads if bench.data else GENERATED_WORKLOADS[1::2])
    heading("Data", "Rows", "Rules", "sqlmine s", "MLlib s", "Speed", "sqlmine MB", "MLlib MB")
    with TemporaryDirectory(dir=bench.cache) as folder:
        spark = _session(folder)
        _load(spark, bench, GENERATED_WORKLOADS[0], folder)
        for miner in (_sqlmine, _mllib):  # warms the JVM
            miner(spark, GENERATED_WORKLOADS[0])
        ratios = {}
        for workload in workloads:
            _load(spark, bench, workload, folder)
            ours, theirs = (
                _measured(spark, bench, partial(miner, spark, workload))
                for miner in (_sqlmine, _mllib)
            )
            if theirs.rules and ours.rules != theirs.rules:
                raise SystemExit(f"The rules differ on {workload.name}: {ours}, {theirs}")
            ratios[workload] = theirs.seconds / ours.seconds
            row(
                *(workload.name, bench.lines(workload), ours.rules[0], ours.seconds),
                theirs.seconds if theirs.rules else "stopped",
                *(f"{ratios[workload]:.1f}x", ours.shuffled, theirs.shuffled),
            )
        spark.stop()
    if large := [ratio for workload, ratio in ratios.items() if workload.large]:
        print(
            f"\nGeometric mean on the large ones: {geometric_mean(large):.1f}x the speed of MLlib"
        )


def _session(folder: str) -> Any:
    from pyspark.sql import SparkSession

    os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    settings = {
        "spark.driver.memory": "16g",
        "spark.serializer": "org.apache.spark.serializer.KryoSerializer",
        "spark.sql.shuffle.partitions": 4 * CORES,
        "spark.sql.warehouse.dir": f"{folder}/warehouse",
        "spark.executor.heartbeatInterval": "100s",  # FP-trees cause long pauses
        "spark.network.timeout": "1000s",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.log.level": "ERROR",
    }
    return SparkSession.builder.master("local[*]").config(map=settings).getOrCreate()


def _load(spark: Any, bench: Bench, workload: Workload, folder: str) -> None:
    path = f"{folder}/{workload.name.replace(' ', '_')}.parquet"
    with duckdb.connect(bench.file(workload), read_only=True) as connection:
        connection.execute(f"COPY lines TO '{path}'")
    spark.sql("DROP TABLE IF EXISTS lines")
    spark.sql(f"CREATE TABLE lines USING parquet LOCATION '{path}'")


def _measured(spark: Any, bench: Bench, job: Callable[[], tuple]) -> Run:
    """The median run."""
    runs = []
    for _ in range(bench.repeat):
        shuffled, started = _shuffled(spark), time.perf_counter()
        stopper = Timer(LIMIT, spark.sparkContext.cancelAllJobs)
        stopper.start()
        try:
            rules = job()
        except Exception:
            if time.perf_counter() - started < LIMIT:
                raise
            rules = ()
        finally:
            stopper.cancel()
        runs.append(
            Run(min(LIMIT, time.perf_counter() - started), _shuffled(spark) - shuffled, rules)
        )
    return sorted(runs)[len(runs) // 2]


def _shuffled(spark: Any) -> float:
    context = spark.sparkContext._jsc.sc()
    context.listenerBus().waitUntilEmpty()
    return context.statusStore().executorSummary("driver").totalShuffleWrite() / 1e6


def _sqlmine(spark: Any, workload: Workload) -> tuple:
    with sqlmine.connect(spark) as db:
        db.mine(
            "lines", min_support=workload.support, min_confidence=workload.confidence, name="ours"
        )
    return tuple(spark.sql(FINGERPRINT.format(name="ours")).first())


def _mllib(spark: Any, workload: Workload) -> tuple:
    """The baskets and the itemsets are cached, as each is read twice."""
    from pyspark.ml.fpm import FPGrowth

    baskets = spark.sql("SELECT collect_set(item) AS items FROM lines GROUP BY basket").persist()
    model = FPGrowth(
        minSupport=float(workload.support),
        minConfidence=float(Fraction(workload.confidence)),
        numPartitions=CORES,  # with more, it is slower
    ).fit(baskets)
    model.freqItemsets.persist()
    model.associationRules.selectExpr(
        "array_join(CAST(antecedent AS ARRAY<STRING>), ', ') AS antecedent",
        "CAST(consequent[0] AS STRING) AS consequent",
        f"CAST(round(support * {baskets.count()}) AS BIGINT) AS support_count",
        "confidence",
        "lift",
    ).write.saveAsTable("theirs_rules", mode="overwrite")
    spark.catalog.clearCache()
    return tuple(spark.sql(FINGERPRINT.format(name="theirs")).first())

"""What differs between a classic session and one through Spark Connect; and their errors."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

lazy from pyspark import StorageLevel
lazy from pyspark.logger import PySparkLogger
lazy from pyspark.sql.connect.client.retries import DefaultPolicy
lazy from pyspark.sql.connect.session import SparkSession

from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import optional

CONNECT_SCHEME = "sc://"
OLDEST_VERSION = 4
FIRST_RETRIES = 2  # the client's own policy would try an absent server for ten minutes

HINTS = {
    "OutOfMemoryError": "Give the executors more memory, or raise spark.sql.shuffle.partitions.",
    "LOCATION_ALREADY_EXISTS": "A session with no metastore forgets its tables, but leaves their folders.",
}


def is_spark(database: object) -> bool:
    """Whether it is a SparkSession, or the address of a Spark Connect server."""
    if isinstance(database, str):
        return database.startswith(CONNECT_SCHEME)
    return any(each.__name__ == "SparkSession" for each in type(database).__mro__)


def is_spark_frame(source: object) -> bool:
    return type(source).__module__.startswith("pyspark.sql")


def remote_session(address: str) -> Any:
    for needed in ("pyspark", "grpc", "pandas", "pyarrow"):
        optional(needed, "spark")

    server = address.partition("/;")[0]  # the parameters may hold a token
    try:
        session = SparkSession(connection=address)
    except Exception:
        raise SqlmineError(f"{server!r} is not an address such as sc://host:15002.") from None
    patient = session.client.get_retry_policies()
    session.client.set_retry_policies([DefaultPolicy(max_retries=FIRST_RETRIES)])
    try:
        with explained_errors(), warnings.catch_warnings(action="ignore"):
            session.version  # noqa: B018
    except SqlmineError as error:
        session.client.close()
        raise SqlmineError(f"No Spark Connect server answers at {server}: {error}") from None
    session.client.set_retry_policies(patient)
    return session


def require_supported(session: Any) -> None:
    if int(session.version.partition(".")[0]) < OLDEST_VERSION:
        raise SqlmineError(f"sqlmine needs Spark {OLDEST_VERSION} or later, not {session.version}.")


def checkpoint(frame: Any, *, on_disk: bool) -> Any:
    """The rows, kept on the executors once they are computed. Unlike a cache, it ends the plan."""

    options = {"eager": False, "storageLevel": StorageLevel.DISK_ONLY if on_disk else None}
    if _is_classic(frame):
        return frame.localCheckpoint(**options)
    # The Connect client gives a checkpoint to the thread's active session, whichever that is.
    active = frame.sparkSession._active_session
    before, active.session = getattr(active, "session", None), frame.sparkSession
    try:
        return frame.localCheckpoint(**options)
    finally:
        active.session = before


def release(checkpointed: Any) -> None:
    """A Connect server frees the checkpoint by itself, once the client has let go of the frame."""
    checkpointed.unpersist()
    if _is_classic(checkpointed):
        rows = checkpointed._jdf.logicalPlan().rdd()
        rows.context().unpersistRDD(rows.id(), False)  # its own unpersist logs a warning


def _is_classic(frame: Any) -> bool:
    return "_jdf" in vars(frame)


@contextmanager
def explained_errors() -> Iterator[None]:

    def silence(record: object) -> bool:
        return False

    log = PySparkLogger.getLogger("SQLQueryContextLogger")  # it would print each with its stack
    log.addFilter(silence)
    try:
        yield
    except Exception as error:
        if type(error).__module__.partition(".")[0] not in ("pyspark", "py4j", "grpc"):
            raise
        raise SqlmineError(_gist(error)) from error
    finally:
        log.removeFilter(silence)


def _gist(error: Exception) -> str:
    """Spark's message, without its stack trace or its excerpt of our SQL."""
    cause = getattr(error, "java_exception", None)
    text = cause.getMessage() or str(cause) if cause else str(error)
    message = re.split(r" ?SQLSTATE:|\n", text.strip())[0].removeprefix("[USER_RAISED_EXCEPTION] ")
    return " ".join([message, *(hint for name, hint in HINTS.items() if name in message)])

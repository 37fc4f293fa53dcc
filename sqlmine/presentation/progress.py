"""A line that says what a long run is doing, where someone is watching."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.2


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Yields the function that reports each step."""
    steps = ["Reading"]
    if not _watched():
        yield steps.append
        return
    finished = Event()
    painter = Thread(target=_paint, args=(steps, finished), daemon=True)
    painter.start()
    try:
        yield steps.append
    finally:
        finished.set()
        painter.join()


def _watched() -> bool:
    ipython = sys.modules.get("IPython")
    in_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    return in_notebook or (sys.stderr is not None and sys.stderr.isatty())


def _paint(steps: list[str], finished: Event) -> None:
    """One line, redrawn after a carriage return, which terminals and notebooks both follow."""
    started, width = time.monotonic(), 0
    while not finished.wait(REDRAW_SECONDS if width else QUIET_SECONDS):
        line = f"{time.monotonic() - started:5.1f} s  {steps[-1]}"
        width = max(width, len(line))
        print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
    if width:
        print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)

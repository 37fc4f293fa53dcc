"""Stopping on a signal as on Ctrl-C: with a rollback, and no files left behind."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

STOPS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
KILLED_BY = 128  # plus the signal's number, as shells report it


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    received: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    with ExitStack() as ending:
        for number in STOPS if threading.current_thread() is threading.main_thread() else []:
            if signal.getsignal(number) is signal.SIG_DFL:  # nohup has it ignored
                ending.callback(signal.signal, number, signal.signal(number, interrupt))
        try:
            yield
        except KeyboardInterrupt:
            if received:
                sys.exit(KILLED_BY + received[0])
            raise

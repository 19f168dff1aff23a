"""Spreads games over several processes, and keeps their order."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from casino_notation import Game
from casino_notation.files.portions import PORTION_SIZE, Portion, portions
from casino_notation.messages.language import _, speaking, spoken
from casino_notation.messages.system import reason_for

from .console import FAULT, STOP_SIGNALS, Failure
from .inputs import Inputs

T = TypeVar("T")

#: The standard pool takes no more there.
_MOST_ON_WINDOWS = 61


def worker_count(jobs: int, platform: str = sys.platform) -> int:
    return min(jobs, _MOST_ON_WINDOWS) if platform == "win32" else jobs


@contextmanager
def _signals_held() -> Iterator[None]:
    """A process started in here inherits the hold, so Ctrl-C cannot break into its start-up."""
    sys.stdout.flush()  # or multiprocessing would, and might wait for a reader under the hold
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _start_worker() -> None:
    """Ctrl-C is left to the parent, which ends its workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _work(report: Callable[[Game], T], file: Path, language: str) -> Path:
    """Replaces the batch in a file by its reports.

    They do not go through the pool's pipes, since it hangs if a worker dies in a long message.
    """
    batch: list[Portion] = pickle.loads(file.read_bytes())
    with speaking(language):
        file.write_bytes(pickle.dumps([report(game) for part in batch for game in part.games()]))
    return file


@contextmanager
def _pool(size: int) -> Iterator[ProcessPoolExecutor]:
    with ProcessPoolExecutor(size, initializer=_start_worker) as pool:
        try:
            yield pool
        except BrokenProcessPool:
            said = _(
                "a worker process died, so the report is incomplete; "
                "if memory ran out, try fewer --jobs"
            )
            raise Failure(said, FAULT) from None
        finally:
            for worker in multiprocessing.active_children():
                worker.kill()  # the pool would wait for one that is busy


def _submit(pool: ProcessPoolExecutor, report: Callable[[Game], T], file: Path) -> Future[Path]:
    with _signals_held():
        try:
            return pool.submit(_work, report, file, spoken())
        except (EOFError, OSError) as error:
            why = reason_for(error)
            said = _("cannot start a worker process: {why}; try fewer --jobs", why=why)
            raise Failure(said, FAULT) from None


def _batches(inputs: Inputs) -> Iterator[list[Portion] | Game]:
    """Small files go to a process together. A game that had to be read here comes by itself."""
    batch: list[Portion] = []
    size = 0
    for path in inputs.paths:
        for part in inputs.read(path, portions):
            if isinstance(part, Portion):
                batch.append(part)
                size += len(part.text) + 100
            if batch and (size >= PORTION_SIZE or isinstance(part, Game)):
                yield batch
                batch, size = [], 0
            if isinstance(part, Game):
                yield part
    if batch:
        yield batch


def in_parallel(report: Callable[[Game], T], inputs: Inputs, jobs: int) -> Iterator[T]:
    """`map(report, inputs.games())`, with only a few batches under way at a time."""
    size = worker_count(jobs)
    under_way: deque[Future[Path]] = deque()
    count = 0

    def finished(keep: int) -> Iterator[T]:
        nonlocal count
        while len(under_way) > keep:
            file = under_way.popleft().result()
            reports: list[T] = pickle.loads(file.read_bytes())
            file.unlink()
            yield from reports
            count += len(reports)
            inputs.progress.show(count)

    with TemporaryDirectory(prefix="casino-") as folder, _pool(size) as pool:
        for number, batch in enumerate(_batches(inputs)):
            if isinstance(batch, Game):
                yield from finished(keep=0)
                yield report(batch)
            else:
                file = Path(folder, str(number))
                file.write_bytes(pickle.dumps(batch))
                under_way.append(_submit(pool, report, file))
                yield from finished(keep=2 * size)
        yield from finished(keep=0)

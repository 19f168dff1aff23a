"""Spreads games over several processes, and keeps their order.

Each worker has a pipe of its own. The standard pools share one queue, which hangs if a worker dies
while it writes there, and whose semaphores leak if this process is killed.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from casino_notation import Game
from casino_notation.files.portions import PORTION_SIZE, Portion, portions
from casino_notation.messages.language import _, speaking, spoken
from casino_notation.messages.system import reason_for

from .console import STOP_SIGNALS, FaultError
from .inputs import Inputs

T = TypeVar("T")

# Windows waits for at most 64 handles at once, and Python keeps some of them for itself.
_MOST_ON_WINDOWS = 61


def worker_count(jobs: int, platform: str = sys.platform) -> int:
    return min(jobs, _MOST_ON_WINDOWS) if platform == "win32" else jobs


@contextmanager
def _signals_held() -> Iterator[None]:
    """A process started in here inherits the hold, so Ctrl-C cannot break into its start-up."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        if multiprocessing.get_start_method() != "fork":
            resource_tracker.ensure_running()  # starting it would lift the hold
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


def _work(report: Callable[[Game], T], batch: list[Portion], language: str) -> list[T] | Exception:
    try:
        with speaking(language):
            return [report(game) for portion in batch for game in portion.games()]
    except Exception as error:
        error.add_note(traceback.format_exc())  # the traceback itself does not cross the pipe
        return error


def _serve(pipe: Connection) -> None:
    """A worker's life: it says that it is ready, and then answers each batch."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent is gone
        pipe.send(None)
        while True:
            pipe.send(_work(*pipe.recv()))


@dataclass
class _Task(Generic[T]):
    batch: list[Portion]
    answer: list[T] | Exception | None = None


class _Worker(Generic[T]):
    """It is sent a batch only when it waits for one, so the two ends never both write."""

    def __init__(self) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            self.process.start()
        self.ready = False
        self._task: _Task[T] | None = None

    def send(self, report: Callable[[Game], T], task: _Task[T]) -> None:
        self.ready, self._task = False, task
        try:
            self.pipe.send((report, task.batch, spoken()))
        except OSError:
            raise self.death() from None

    def receive(self) -> None:
        try:
            answer = self.pipe.recv()
        except (EOFError, OSError):
            raise self.death() from None
        if self._task:
            self._task.answer = answer
        self.ready, self._task = True, None

    def death(self) -> FaultError:
        self.process.join()
        code = self.process.exitcode or 0
        if code < 0:
            return FaultError(
                _(
                    "a worker process was killed by signal {signal}, so the report is incomplete; "
                    "if memory ran out, try fewer --jobs",
                    signal=-code,
                )
            )
        return FaultError(
            _(
                "a worker process ended with status {status}, so the report is incomplete; "
                "if memory ran out, try fewer --jobs",
                status=code,
            )
        )


class _Pool(Generic[T]):
    """Starts workers as batches need them, and gives the answers in the order of the batches."""

    def __init__(self, report: Callable[[Game], T], size: int) -> None:
        self._report, self._size = report, size
        self._workers: list[_Worker[T]] = []
        self._tasks: deque[_Task[T]] = deque()
        self._unsent: deque[_Task[T]] = deque()

    def submit(self, batch: list[Portion]) -> None:
        task: _Task[T] = _Task(batch)
        self._tasks.append(task)
        self._unsent.append(task)
        if len(self._workers) < min(self._size, len(self._tasks)):
            self._start_worker()
        self._exchange(timeout=0)

    def finished(self, keep: int) -> Iterator[list[T]]:
        """The oldest answers, until only `keep` batches are under way."""
        while len(self._tasks) > keep:
            task = self._tasks.popleft()
            while task.answer is None:
                self._exchange(timeout=1)
            if isinstance(task.answer, Exception):
                raise task.answer
            yield task.answer

    def close(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def _start_worker(self) -> None:
        sys.stdout.flush()  # or multiprocessing would, and might wait for a reader under the hold
        try:
            with _signals_held():
                self._workers.append(_Worker())
        except (EOFError, OSError) as error:
            raise FaultError(
                _("cannot start a worker process: {why}; try fewer --jobs", why=reason_for(error))
            ) from None

    def _exchange(self, timeout: float) -> None:
        """Takes in the answers that have come, and hands out the batches that wait."""
        answering = wait([worker.pipe for worker in self._workers], timeout)
        for worker in self._workers:
            if worker.pipe in answering:
                worker.receive()
            elif timeout and not answering and not worker.process.is_alive():
                raise worker.death()  # on Windows, one that dies as it starts leaves its pipe open
            if worker.ready and self._unsent:
                worker.send(self._report, self._unsent.popleft())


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
    count = 0

    def finished(keep: int) -> Iterator[T]:
        nonlocal count
        for results in pool.finished(keep):
            yield from results
            count += len(results)
            inputs.progress.show(count)

    with closing(_Pool(report, size)) as pool:
        for batch in _batches(inputs):
            if isinstance(batch, Game):
                yield from finished(keep=0)
                yield report(batch)
            else:
                pool.submit(batch)
                yield from finished(keep=2 * size)
        yield from finished(keep=0)

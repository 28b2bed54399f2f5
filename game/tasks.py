"""Work that could hold up the window, done in threads. Results come back between frames."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any

from engine import BadInput

_BRIEF = 0.004  # seconds that a frame can wait, so that quick work seems to take none


@dataclass(eq=False)
class Task:
    future: Future[Any]
    then: Callable[[Any], object] | None
    label: str = ""
    seconds: float = 0
    is_write: bool = False


class Tasks:
    def __init__(self, report: Callable[[str], object]) -> None:
        self.awaited: Task | None = None  # the game waits for it, unless the player cancels
        self.finished = 0
        self._report = report
        self._running: list[Task] = []
        self._writer, self._reader = ThreadPoolExecutor(1), ThreadPoolExecutor(3)

    @property
    def are_pending(self) -> bool:
        return bool(self._running)

    def write(self, work: Callable[[], Any], then: Callable[[Any], object] | None = None) -> None:
        """Writes happen in the order asked, and all are finished before the program ends."""
        self._running.append(Task(self._writer.submit(work), then, is_write=True))

    def read(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        self._running.append(Task(self._reader.submit(work), then))

    def wait_for(self, label: str, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        self.cancel()
        self.awaited = Task(self._reader.submit(work), then, label)
        self._running.append(self.awaited)
        wait([self.awaited.future], _BRIEF)
        self.update(0)

    def cancel(self) -> None:
        if self.awaited:
            self._running.remove(self.awaited)
            self.awaited = None

    def update(self, seconds: float) -> None:
        if self.awaited:
            self.awaited.seconds += seconds
        while task := next((task for task in self._running if task.future.done()), None):
            self._running.remove(task)
            self.finished += 1
            if task is self.awaited:
                self.awaited = None
            try:
                result = task.future.result()
                if task.then:
                    task.then(result)
            except BadInput as error:
                self._report(str(error))

    def finish(self) -> None:
        while self._running:
            wait([task.future for task in self._running])
            self.update(0)

    def close(self) -> None:
        """Finish every write, and drop every read."""
        self._reader.shutdown(wait=False, cancel_futures=True)
        self._running, self.awaited = [task for task in self._running if task.is_write], None
        self.finish()
        self._writer.shutdown()

"""Work on other threads. Results come back on the frame loop, unless the job was cancelled."""

import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Generic, TypeVar

_PATIENCE = 0.5  # seconds
Key = TypeVar("Key")
Result = TypeVar("Result")


class Job(Generic[Result]):
    def __init__(self, workers: "Workers", receive: Callable[[Result], object]) -> None:
        self._workers, self._receive = workers, receive
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    def is_cancelled(self) -> bool:
        return self._cancelled

    def report(self, result: Result) -> None:
        """Hand a result, or a part of one, to the frame loop."""
        self._workers.post(lambda: self._cancelled or self._receive(result))


class Workers:
    def __init__(self) -> None:
        self.news = threading.Event()
        self.answers_due = 0  # that a view needs before its picture is right
        self._inbox: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._running: dict[threading.Thread, Callable[[], None]] = {}

    def start(
        self, work: Callable[[Job[Result]], Result | None], receive: Callable[[Result], object]
    ) -> Job[Result]:
        """Run `work`. `receive` gets whatever it reports, and then what it returns, if anything."""
        job = Job(self, receive)

        def run() -> None:
            try:
                if (result := work(job)) is not None:
                    job.report(result)
            except Exception as error:
                self.post(partial(fail, error))
            self.post(lambda: self._running.pop(thread, None))

        def fail(error: Exception) -> None:
            if thread in self._running:
                raise error

        thread = threading.Thread(target=run, daemon=True)
        self._running[thread] = job.cancel
        thread.start()
        return job

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread, have the frame loop make a call."""
        self._inbox.put(call)
        self.news.set()

    def deliver(self) -> None:
        self.news.clear()
        for _ in range(self._inbox.qsize()):
            self._inbox.get()()

    def abandon(self) -> None:
        """Cancel every job, and hear no more of it, not even its errors."""
        for cancel in self._running.values():
            cancel()
        self._running, self.answers_due = {}, 0

    def stop(self) -> None:
        """Abandon the jobs, and give them a moment to tidy up."""
        threads, deadline = list(self._running), time.monotonic() + _PATIENCE
        self.abandon()
        for thread in threads:
            thread.join(max(0.0, deadline - time.monotonic()))


class Memo(Generic[Key, Result]):
    """A value that a view asks for on every frame, worked out afresh whenever its key changes."""

    def __init__(self, workers: Workers, work: Callable[[Key], Result]) -> None:
        self._workers, self._work = workers, work
        self._known: tuple[Key, Result] | None = None
        self._busy = False

    def get(self, key: Key) -> Result | None:
        """The value for this key or, until that is ready, the one before."""
        if not self._busy and not self.is_current(key):
            self._busy = True
            self._workers.answers_due += 1
            self._workers.start(lambda _: (key, self._work(key)), self._receive)
        return self._known[1] if self._known else None

    def is_current(self, key: Key) -> bool:
        return self._known is not None and self._known[0] == key

    def _receive(self, known: tuple[Key, Result]) -> None:
        self._known, self._busy = known, False
        self._workers.answers_due -= 1

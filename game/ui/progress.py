"""Lets work that takes a progress callback report to its job, and be cancelled through it."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, TypeVar

from game.ui.jobs import Job

Result = TypeVar("Result")


def with_progress(
    job: Job[Any], work: Callable[[Callable[[float], None]], Result]
) -> Result | None:
    def progress(share: float) -> None:
        if job.is_cancelled():
            raise CancelledError
        job.report(share)

    try:
        return work(progress)
    except CancelledError:
        return None

import math
import threading

import pytest

from game.ui.axes import Counting, Linear
from game.ui.jobs import Workers
from game.ui.motion import DURATION, Motion


def test_a_value_travels_to_a_new_target_and_then_frames_stop():
    motion, seen = Motion(), []
    for now, target in (0, 0), (1, 10), (1 + DURATION / 2, 10), (2, 10):
        motion.begin(now)
        seen.append((motion.ease("x", target), motion.next_frame))
    assert seen[0] == (0, math.inf)
    assert seen[1] == (0, 1)
    assert 0 < seen[2][0] < 10
    assert seen[3] == (10, math.inf)


def finish(workers):
    while workers.busy:
        workers.news.wait(1)
        workers.deliver()


def test_a_cancelled_jobs_result_is_dropped_even_if_already_posted():
    workers, received = Workers(), []
    job = workers.start(lambda job: "late", received.append)
    workers.news.wait(5)
    job.cancel()
    workers.start(lambda job: job.report("part") or "whole", received.append)
    finish(workers)
    assert received == ["part", "whole"]


def test_results_and_errors_arrive_on_the_frame_loop():
    workers, threads = Workers(), []
    workers.start(lambda job: 1, lambda _: threads.append(threading.current_thread()))
    finish(workers)
    assert threads == [threading.current_thread()]
    workers.start(lambda job: 1 / 0, print)
    with pytest.raises(ZeroDivisionError):
        finish(workers)


def test_axes():
    assert Linear(-3, 12).ticks(4) == [0, 5, 10]
    games = Counting.up_to(250)
    assert games.ticks(5) == [0, 1, 10, 100, 1000]
    shares = [games.share(tick) for tick in games.ticks(5)]
    assert (shares[0], shares[-1]) == (0, 1)
    assert shares[2] - shares[1] == pytest.approx(shares[3] - shares[2])

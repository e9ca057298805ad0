import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from practicum.core.judges.batching import Batcher
from practicum.core.judges.tokens import Frame
from tests.kit.loopback import wait_for


def frame(number, length=10):
    return Frame((number,) * length, length)


class HeldEncoder:
    """Gives each frame its number, and holds the first batch until it is let go."""

    def __init__(self, fails=()):
        self.batches, self.go, self.fails = [], threading.Event(), fails

    def __call__(self, frames):
        numbers = [frame.ids[0] for frame in frames]
        self.batches.append(numbers)
        self.go.wait()
        if set(numbers) & set(self.fails):
            raise RuntimeError("out of memory")
        return np.array(numbers, np.float32)[:, None]


def queue_up(pool, batcher, encoder, *requests):
    futures = [pool.submit(batcher.run, requests[0])]
    wait_for(lambda: encoder.batches)
    for request in requests[1:]:
        futures.append(pool.submit(batcher.run, request))
        wait_for(lambda: len(batcher._waiting) == len(futures) - 1)
    encoder.go.set()
    return futures


def test_texts_that_wait_together_share_a_batch_and_each_gets_its_own_result():
    encoder = HeldEncoder()
    with ThreadPoolExecutor(5) as pool:
        futures = queue_up(pool, Batcher(encoder, 30), encoder, *([frame(n)] for n in range(5)))
    assert [future.result().item() for future in futures] == [0, 1, 2, 3, 4]
    assert encoder.batches == [[0], [1, 2, 3], [4]]


def test_a_short_text_passes_between_the_parts_of_a_long_one():
    encoder, long = HeldEncoder(), [frame(n) for n in range(60)]
    with ThreadPoolExecutor(2) as pool:
        slow, quick = queue_up(pool, Batcher(encoder, 30), encoder, long, [frame(99)])
    assert encoder.batches[:2] == [[0, 1, 2], [99]]
    assert (slow.result()[:, 0].tolist(), quick.result().item()) == (list(range(60)), 99)


def test_a_failed_batch_fails_everyone_in_it_and_nobody_after():
    encoder = HeldEncoder(fails=[1])
    with ThreadPoolExecutor(4) as pool:
        futures = queue_up(pool, Batcher(encoder, 20), encoder, *([frame(n)] for n in range(4)))
    for failed in futures[1:3]:
        with pytest.raises(RuntimeError, match="out of memory"):
            failed.result()
    assert futures[3].result().item() == 3

"""Letting the threads of a worker share an encoder's passes."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future

import numpy as np
from numpy.typing import NDArray

from practicum.core.judges.tokens import Frame

Array = NDArray[np.float32]


class Batcher:
    """Runs whatever is waiting as one batch. Nobody waits for a batch to fill.

    A long request joins the queue one batch's worth at a time, so short ones pass between its parts.
    """

    def __init__(self, encode: Callable[[Sequence[Frame]], Array], batch_tokens: int) -> None:
        self._encode, self._batch_tokens = encode, batch_tokens
        self._waiting: deque[tuple[list[Frame], Future[Array]]] = deque()
        self._changed = threading.Condition()
        self._is_busy = False

    def run(self, frames: Sequence[Frame]) -> Array:
        """Return a vector for each of at least one frame."""
        return np.concatenate([self._run_part(part) for part in self._parts(frames)])

    def _parts(self, frames: Sequence[Frame]) -> Iterator[list[Frame]]:
        part: list[Frame] = []
        for frame in frames:
            if part and _size([*part, frame]) > self._batch_tokens:
                yield part
                part = []
            part.append(frame)
        yield part

    def _run_part(self, part: list[Frame]) -> Array:
        result: Future[Array] = Future()
        with self._changed:
            self._waiting.append((part, result))
        while batch := self._take_turn(result):
            try:
                vectors = self._encode([frame for frames, _ in batch for frame in frames])
                ends = np.cumsum([len(frames) for frames, _ in batch])
                for (_, future), rows in zip(batch, np.split(vectors, ends[:-1]), strict=True):
                    future.set_result(rows)
            except BaseException as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
                if not isinstance(error, Exception):
                    raise
            finally:
                with self._changed:
                    self._is_busy = False
                    self._changed.notify_all()
        return result.result()

    def _take_turn(self, result: Future[Array]) -> list[tuple[list[Frame], Future[Array]]]:
        """Return the next batch for this thread to run, or none once its own result is there."""
        with self._changed:
            self._changed.wait_for(lambda: result.done() or not self._is_busy)
            if result.done():
                return []
            batch = [self._waiting.popleft()]
            room = self._batch_tokens - _size(batch[0][0])
            while self._waiting and (room := room - _size(self._waiting[0][0])) >= 0:
                batch.append(self._waiting.popleft())
            self._is_busy = True
            return batch


def _size(frames: Sequence[Frame]) -> int:
    return sum(len(frame.ids) for frame in frames)

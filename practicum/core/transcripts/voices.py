"""Telling people apart by their voices.

A trained encoder groups pieces of about a second and a half. That is too coarse for a quick change
of speaker or an "mm-hm", so each group then trains a model of its own, which judges every frame.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from scipy.fft import dct
from sklearn.cluster import KMeans
from sklearn.mixture import GaussianMixture

from practicum.core.models import speaker_encoder
from practicum.core.transcripts import attribution
from practicum.core.transcripts.channels import TICK, TICK_SAMPLES, Flags, Floats
from practicum.core.transcripts.recording_files import MAX_PEOPLE
from practicum.core.transcripts.sound_track import Pcm

PIECE_SECONDS = 1.6
SHORTEST_PIECE_SECONDS = 0.8
LEAST_PIECES = 3
"""Fewer than this many do not show a voice."""
LEAST_SHARE = 0.015
SAME = 0.90
"""Groups with this likeness, from 0 to 1, are one voice."""
ALIKE = 0.81
"""From here on, two voices come with a caution, and a third is taken for a change of tone.
Both were chosen on the tuning dialogues."""
FIRST_GROUPS = 10
COEFFICIENTS = 20
MOST_FRAMES = 12_000
_FRAMES = TICK_SAMPLES // speaker_encoder.FRAME


class Voices:
    def __init__(self, samples: Pcm, is_speech: Flags, progress: Callable[[float], None]) -> None:
        self._is_speech, self._pieces = is_speech, pieces_of(is_speech)
        rows = speaker_encoder.spectrogram(samples)
        frames = [(start * _FRAMES, end * _FRAMES) for start, end in self._pieces]
        self._vectors = speaker_encoder.embed(samples, rows, frames, progress)
        rows += 1e-4 * rows.mean() + 1e-12
        # The first coefficient is loudness, which changes as someone leans forward.
        cepstra = dct(np.log(rows, out=rows), norm="ortho", overwrite_x=True)
        self._frames = cepstra[:, 1 : COEFFICIENTS + 1].reshape(-1, _FRAMES, COEFFICIENTS).copy()
        self.groupings = _groupings(self._vectors)
        """For each number of people that can be found, the group of every piece."""

    def likeness(self, people: int) -> float:
        """Say how alike the two nearest voices are, if there are this many."""
        return _nearest(self._vectors, self.groupings[people])[0]

    def count(self) -> int:
        found = (n for n in self.groupings if self.likeness(n) < (SAME if n == 2 else ALIKE))
        return max(found, default=1)

    def evidence(self, people: int) -> Floats:
        """Return how far each tick favours each voice."""
        groups = self.groupings[people]
        nearness = self._vectors @ _centres(self._vectors, groups).T
        coarse = np.zeros((len(self._is_speech), people))
        labels = np.full(len(self._is_speech), -1)
        for (start, end), near, group in zip(self._pieces, nearness, groups, strict=True):
            coarse[start:end], labels[start:end] = (near - near.max()).clip(-0.2), group
        found = 2 * coarse
        for _ in range(2):
            if len(set(labels) - {-1}) < people:
                break
            found = 2 * coarse + self._fit(labels, people)
            labels = attribution.speakers_by_tick(found, self._is_speech)
        return found

    def _fit(self, labels: attribution.Labels, people: int) -> Floats:
        spoken, scores = np.flatnonzero(self._is_speech), np.zeros((len(labels), people))
        for person in range(people):
            own = self._frames[labels == person].reshape(-1, COEFFICIENTS)
            own = own[:: 1 + len(own) // MOST_FRAMES].astype(float)
            parts = int(np.clip(len(own) // 150, 1, 24))
            model = GaussianMixture(
                parts, covariance_type="diag", reg_covar=0.01, tol=0.02, random_state=0
            ).fit(own)
            for ticks in np.array_split(spoken, 1 + len(spoken) // 5000):
                each = model.score_samples(self._frames[ticks].reshape(-1, COEFFICIENTS))
                scores[ticks, person] = each.reshape(-1, _FRAMES).mean(axis=1)
        scores -= scores.max(axis=1, keepdims=True)
        bounded: Floats = scores.clip(-4) / 2
        return bounded


def pieces_of(is_speech: Flags) -> list[tuple[int, int]]:
    """Cut each stretch of speech evenly, into pieces given by their ticks."""
    pieces: list[tuple[int, int]] = []
    for start, end, speaks in attribution.runs(is_speech):
        if speaks and (seconds := (end - start) * TICK) >= SHORTEST_PIECE_SECONDS:
            count = max(round(seconds / PIECE_SECONDS), 1)
            pieces += pairwise(np.linspace(start, end, count + 1).astype(int).tolist())
    return pieces


def _groupings(vectors: Floats) -> dict[int, attribution.Labels]:
    """Split too finely, and join the nearest. Asked for two, k-means would halve a talkative person."""
    first = min(FIRST_GROUPS, len(vectors) // LEAST_PIECES)
    groups = KMeans(first, n_init=10, random_state=0).fit_predict(vectors)
    least, found = max(LEAST_PIECES, LEAST_SHARE * len(vectors)), {}
    while len(sizes := np.bincount(groups := np.unique(groups, return_inverse=True)[1])) > 1:
        centres = _centres(vectors, groups)
        if sizes.min() < least:
            nearness = vectors[groups == sizes.argmin()] @ centres.T
            nearness[:, sizes.argmin()] = -1
            groups[groups == sizes.argmin()] = nearness.argmax(axis=1)
            continue
        if len(sizes) <= MAX_PEOPLE:
            found[len(sizes)] = groups.copy()
        _, one, other = _nearest(vectors, groups)
        groups[groups == other] = one
    return found


def _centres(vectors: Floats, groups: attribution.Labels) -> Floats:
    means = np.stack([vectors[groups == group].mean(axis=0) for group in range(groups.max() + 1)])
    centres: Floats = means / (np.linalg.norm(means, axis=1, keepdims=True) + 1e-9)
    return centres


def _nearest(vectors: Floats, groups: attribution.Labels) -> tuple[float, int, int]:
    """Compare pieces across two groups with pieces within them, so that a small group's noise and
    a bad microphone count for little."""
    sizes = np.bincount(groups)
    means = np.stack([vectors[groups == group].mean(axis=0) for group in range(len(sizes))])
    across = means @ means.T
    within = np.sqrt(((sizes * across.diagonal() - 1) / (sizes - 1)).clip(1e-6))
    likeness = np.triu(across / np.outer(within, within), 1) - np.tri(len(sizes))
    one, other = np.unravel_index(likeness.argmax(), likeness.shape)
    return float(likeness[one, other]), int(one), int(other)

"""Telling a microphone for each person from ordinary stereo, and mixing the channels into one."""

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans

from practicum.core.models.decoder import RATE
from practicum.core.transcripts.sound_track import Pcm

TICK = 0.05
"""Who speaks is decided for each tick, of this many seconds."""
TICK_SAMPLES = round(TICK * RATE)
LEAST_DECIBELS = 8
"""How far the balance must swing from one side's speech to the other's."""
MOST_BETWEEN = 0.15
LEAST_SHARE = 0.02
MAX_GAIN = 10
_BLOCK = 1200 * TICK_SAMPLES

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]


def levels_and_mix(stereo: Pcm) -> tuple[Floats, Pcm]:
    """Return each channel's decibels at each tick, and one channel in which both are as loud."""
    stereo = stereo[: len(stereo) // TICK_SAMPLES * TICK_SAMPLES]
    starts, powers, agreement = range(0, len(stereo), _BLOCK), [], 0.0
    for at in starts:
        block = np.ascontiguousarray(stereo[at : at + _BLOCK].T, np.float32)
        powers.append(block.reshape(2, -1, TICK_SAMPLES).var(axis=2).T)
        agreement += float(block[0] @ block[1])
    power = np.concatenate(powers) + 1
    loud = np.sqrt(np.percentile(power, 98, axis=0))
    # A channel that is never much louder than its own hiss holds nobody, and is not turned up.
    is_live = loud > 3 * np.sqrt(np.percentile(power, 5, axis=0))
    gains = np.where(is_live, np.minimum(loud.max() / loud, MAX_GAIN), 1) / 2
    gains[1] *= -1 if agreement < 0 else 1  # or a miswired pair would cancel itself
    mixed = np.empty(len(stereo), np.int16)
    for at in starts:
        mixed[at : at + _BLOCK] = (stereo[at : at + _BLOCK] @ gains).clip(-32768, 32767)
    return 10 * np.log10(power), mixed


def evidence(levels: Floats, is_speech: Flags) -> Floats | None:
    """Return how far each tick favours each channel, or None unless each has its own speaker."""
    centred = levels - np.percentile(levels[is_speech], 95, axis=0)
    is_clear = is_speech & (centred.max(axis=1) > -15)
    balance = levels[:, 0] - levels[:, 1]
    clear = balance[is_clear]
    if np.ptp(clear) < LEAST_DECIBELS:
        return None
    means = KMeans(2, init=np.percentile(clear, [1, 99])[:, None], n_init=1).fit(clear[:, None])
    low, high = sorted(means.cluster_centers_[:, 0])
    leaning = (balance - (low + high) / 2) / ((high - low) / 2)
    left, right = (levels[is_clear & side] for side in (leaning > 0, leaning <= 0))
    if high - low < LEAST_DECIBELS or min(len(left), len(right)) < LEAST_SHARE * len(clear):
        return None
    # Beside a dead channel the balance swings too, but that channel never grows louder.
    rise = np.median(left, axis=0) - np.median(right, axis=0)
    if min(rise[0], -rise[1]) < 1 or np.mean(abs(leaning[is_clear]) < 0.35) > MOST_BETWEEN:
        return None
    weight = leaning.clip(-1, 1) * np.where(is_clear, 1, 0.3)
    return np.stack([weight, -weight], axis=1)

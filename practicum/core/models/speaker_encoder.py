"""What a voice sounds like, as a vector, from Resemblyzer's trained encoder.

Only its weights are used. Importing the package needs `pkg_resources`, which setuptools has dropped.
"""

from collections.abc import Callable, Sequence
from importlib import metadata

import numpy as np
import torch
from numpy.typing import NDArray

from practicum.core.errors import ModelError
from practicum.core.models.decoder import RATE

FRAME = 160
"""Samples from one row of a spectrogram to the next."""
BANDS = 40
_WINDOW = 400
_WIDTH = 256
_TRAINED_POWER = 1e-3
"""It learned from speech at -30 dB, and its input is not logarithmic."""
_LENGTH = 160
"""The frames that it learned from. A shorter piece is repeated, or it would seem another voice."""
_BLOCK = 6000 * FRAME
_BATCH = 64


def spectrogram(samples: NDArray[np.int16]) -> NDArray[np.float32]:
    """Return the power in each mel band, a row for each frame."""
    from faster_whisper.feature_extractor import FeatureExtractor

    bands = torch.tensor(FeatureExtractor.get_mel_filters(RATE, _WINDOW, BANDS)).float()
    rows, window = np.empty((len(samples) // FRAME, BANDS), np.float32), torch.hann_window(_WINDOW)
    for at in range(0, len(samples), _BLOCK):
        block = torch.from_numpy(samples[at : at + _BLOCK] / np.float32(32768))
        found = torch.stft(
            block, _WINDOW, FRAME, window=window, pad_mode="constant", return_complex=True
        )
        rows[at // FRAME :][: len(block) // FRAME] = (bands @ found.abs() ** 2).T[:-1].numpy()
    return rows


def embed(
    samples: NDArray[np.int16],
    rows: NDArray[np.float32],
    pieces: Sequence[tuple[int, int]],
    progress: Callable[[float], None],
) -> NDArray[np.float32]:
    """Return a unit vector for each piece, which is given as its first and last frames."""
    network, vectors = _network(), []
    for at in range(0, len(pieces), _BATCH):
        progress(at / len(pieces))
        batch = []
        for start, end in pieces[at : at + _BATCH]:
            power = float(np.var(samples[start * FRAME : end * FRAME] / 32768)) + 1e-12
            batch.append(np.resize(rows[start:end], (_LENGTH, BANDS)) * (_TRAINED_POWER / power))
        with torch.inference_mode():
            last = network["lstm"](torch.from_numpy(np.stack(batch, axis=1)))[0][-1]
            vectors.append(torch.nn.functional.normalize(network["linear"](last).relu()).numpy())
    return np.concatenate(vectors)


def _network() -> torch.nn.ModuleDict:
    try:
        file = metadata.distribution("resemblyzer").locate_file("resemblyzer/pretrained.pt")
    except metadata.PackageNotFoundError:
        raise ModelError("Resemblyzer is missing. Install Practicum again.") from None
    network = torch.nn.ModuleDict(
        {"lstm": torch.nn.LSTM(BANDS, _WIDTH, 3), "linear": torch.nn.Linear(_WIDTH, _WIDTH)}
    )
    weights = torch.load(str(file), map_location="cpu", weights_only=True)["model_state"]
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    return network

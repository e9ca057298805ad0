"""Decoding, speech detection, the server back end, and fillers."""

import io

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from practicum.core.fillers import without_fillers
from practicum.core.models import audio, transcription
from practicum.core.models.audio import AudioError
from practicum.core.models.decoder import RATE
from practicum.core.models.speech_server import TranscriptionServer
from practicum.core.patient.observe.speech_habits import as_written
from tests.kit.speech import Listener, lasting, recording, samples


def encoded(container, codec, rate, tracks):
    layout = "mono" if len(tracks) == 1 else "stereo"
    with av.open(data := io.BytesIO(), "w", format=container) as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(np.stack(tracks), format="fltp", layout=layout)
        frame.sample_rate = RATE
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return data.getvalue()


@pytest.mark.parametrize(
    "form",
    [
        ("mp3", "libmp3lame", 44100),
        ("mp4", "aac", 48000),
        ("webm", "libopus", 48000),
        ("flac", "flac", 22050),
        ("wav", "pcm_s24le", 8000),
    ],
)
def test_common_formats_decode_with_their_channels_apart(form):
    sound = audio.decode(encoded(*form, [samples(), 0 * samples()]), 60, channels=2)
    assert sound.seconds == pytest.approx(len(samples()) / RATE, abs=0.15)
    left, right = (np.abs(channel).max() for channel in sound.channels)
    assert left > 0.5 > 0.05 > right and not (sound.is_cut or sound.is_damaged)


def test_a_small_file_is_decoded_only_up_to_the_limit():
    small = encoded("flac", "flac", RATE, [np.zeros(1800 * RATE, np.float32)])
    sound = audio.decode(small, 5)
    assert len(small) < 500_000 and (sound.seconds, sound.is_cut) == (5, True)


@pytest.mark.parametrize("data", [b"", b"plain words", recording()[:60], bytes(range(256)) * 99])
def test_what_is_not_audio_is_refused(data):
    with pytest.raises(AudioError):
        audio.decode(data, 60)


def test_a_playlist_opens_no_other_file(tmp_path):
    (tmp_path / "other.ogg").write_bytes(recording())
    with pytest.raises(AudioError):
        audio.decode(b"ffconcat version 1.0\nfile other.ogg\n", 60)


def test_silence_and_noise_never_reach_the_model_and_a_murmur_does():
    noise = np.random.default_rng(0).normal(size=5 * RATE)
    hum = np.sin(np.arange(5 * RATE) * 2 * np.pi * 220 / RATE)
    listener = Listener()
    for sound in (0 * noise, 0.002 * noise, 0.2 * noise, np.cumsum(noise) / 900, 0.3 * hum):
        assert transcription.transcribe(sound.astype(np.float32), listener) == []
    assert listener.windows == 0 and transcription.transcribe(samples() / 200, listener)


@pytest.mark.parametrize("gives_times", [True, False])
def test_a_server_gives_segments_timed_from_the_start(speech_server, gives_times):
    speech_server.gives_times, shares = gives_times, []
    server = TranscriptionServer(speech_server.url, "a-model", None)
    sound = audio.decode(lasting(65), 90).channels[0]
    found = transcription.transcribe(sound, server, "en", shares.append)
    assert [round(segment.start / 30) for segment in found] == [0, 1, 2]
    assert shares == [0, 1 / 3, 2 / 3, 1]
    assert all("language" not in request for request in speech_server.heard)


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("Um, so you, uh, feel stuck.", "So you feel stuck."),
        ("what what um brings you here", "what brings you here"),
        ("You know, it sounds, like, really hard, uh.", "It sounds really hard."),
        ("I, I hear you. Erm... how was it, um?", "I hear you. How was it?"),
        ("I mean, you know, that is a lot.", "That is a lot."),
        ("Do you know what you would like, then?", None),
        ("Mm-hmm. Uh-huh.", None),
        ("Hmm.", None),
        ("You went to the ER.", None),
        ("When I asked you, you said no.", None),
        ("You have done it, it seems.", None),
    ],
)
def test_fillers_go_and_words_stay(said, typed):
    assert without_fillers(said) == (typed or said)


def test_a_line_with_no_marks_is_judged_as_written_and_quoted_as_said():
    said = "um you feel you know worn out by it all uh what would you like to change"
    spans, parts, _ = as_written(said)
    assert parts == ["You feel worn out by it all.", "What would you like to change?"]
    assert [said[a:b] for a, b in spans] == [said[3:39], "what would you like to change"]
    assert as_written("do you know anyone there")[1] == ["Do you know anyone there?"]


@given(
    st.lists(st.sampled_from([*"um uh I you know, like, so ... . ? Hmm. ß İ".split(), " ", "\n"]))
)
def test_any_line_has_spans_in_order(pieces):
    text = " ".join(pieces)
    spans, parts, _ = as_written(text)
    ends = [0, *(end for span in spans for end in span), len(text)]
    assert len(spans) == len(parts) > 0 and ends == sorted(ends)

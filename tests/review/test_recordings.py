"""Recordings: their formats, their speakers, their refusals and the command."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

from practicum.core.errors import PracticumError
from practicum.core.models.decoder import RATE
from practicum.core.settings import Settings
from practicum.core.transcripts import dictation, recording, recording_files, sound_track, timing
from practicum.core.transcripts.sound_track import Source
from practicum.core.transcripts.spool import Spool
from tests.kit.recordings import LINES, PAIR, TRIO, Stenographer, encoded, line, session

ROLES = {"Speaker 1": "counsellor", "Speaker 2": "client"}
SAID = [(f"Speaker {LINES[n][0] + 1}", LINES[n][2]) for n in PAIR]
TWO_MICROPHONES = ((1, 0.15), (0.3, 0.5), (0.3, 0.5))


@pytest.fixture
def server():
    with Stenographer() as server:
        yield server


def spooled(data):
    spool = Spool(Path("spool"))
    for at in range(0, len(data), 70_001):
        spool.write(data[at : at + 70_001])
    return Source(spool.file, "file", spool.key)


def listen(data, server=None, people=None, **more):
    settings = Settings(transcription_url=server and f"{server.url}/v1", **more)
    return recording.listen(spooled(data), settings, people, lambda *_: None)


def transcribe(sound, server=None, people=None, **more):
    heard = listen(encoded(sound), server, people, **more)
    return heard.transcripts(lambda *_: None)[heard.people]


@pytest.mark.parametrize(
    "form",
    [
        ("ipod", "aac", 44_100),
        ("mp3", "libmp3lame", 44_100),
        ("wav", "pcm_s24le", 48_000),
        ("ogg", "libopus", 48_000),
        ("flac", "flac", 44_100),
        ("webm", "libopus", 48_000),
        ("mp4", "aac", 32_000, True),
    ],
)
def test_each_format_is_recognised_and_read_from_an_encrypted_file(form):
    sound = session([0], [(1, 0)])
    data = encoded(sound, *form)
    source = spooled(data)
    assert recording_files.is_recording(data) and not os.listdir("spool")
    assert data[len(data) // 2 :][:32] not in os.pread(source.file.fileno(), len(data), 0)
    samples, cautions = sound_track.decode(source, lambda _: None)
    assert len(samples) == pytest.approx(sound.shape[1], abs=0.1 * RATE) and cautions == []
    assert samples[:, 0].std() > 10 * samples[:, 1].std()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_text_is_not_taken_for_a_recording(encoding):
    assert not recording_files.is_recording("ID3: Hello.".encode(encoding), "a.txt")


@pytest.mark.parametrize(
    ("gains", "method"),
    [
        (((1, 1), (1, 1)), "by voice"),
        (((1, 0.8), (0.8, 1)), "by voice"),
        (((1, 0), (1, 0)), "by voice"),
        (((1, -1), (1, -1)), "by voice"),
        (TWO_MICROPHONES, "by channel"),
    ],
)
def test_each_line_goes_to_its_speaker_even_with_no_pause(server, gains, method):
    said = transcribe(session(gains=gains), server)
    assert [(u.speaker, u.text) for u in said] == SAID
    assert method in said.method and said.cautions == []
    found = timing.measure(said.stretches, ROLES)
    seconds = [sum(len(line(n)) for n in PAIR if LINES[n][0] == who) for who in (0, 1)]
    assert found.talk_time_share == pytest.approx(seconds[0] / sum(seconds), abs=0.02)
    assert [(round(s.seconds), s.broken_by) for s in found.silences] == [
        (5, "client"),
        (4, "counsellor"),
    ]


def test_whisper_gives_each_word_a_time_and_so_a_speaker():
    said = transcribe(session(), whisper_model="openai/whisper-base")
    owners = {w.strip(".,?"): u.speaker[-1] for u in said for w in u.text.lower().split()}
    words = ("brings", "doctor", "morning", "feel", "suppose", "daughter", "different")
    assert "".join(owners[word] for word in words) == "1221221"


def test_a_third_voice_is_found_or_flagged(server):
    said = transcribe(session(TRIO), server)
    assert said.utterances[-1].speaker == "Speaker 3" and len(said.speakers) == 3
    for heard in (
        listen(encoded(session(TRIO)), server, people=2),
        listen(encoded(session(TRIO, TWO_MICROPHONES)), server),
    ):
        assert heard.people == 2 and "seem to be 3 voices" in heard.samples().cautions[-1]


def test_one_voice_is_not_split_in_two_unless_asked_and_then_with_a_caution(server):
    alone = encoded(session([0, 2, 4, 6]))
    with pytest.raises(PracticumError, match="one voice, or voices too alike"):
        listen(alone, server)
    assert "largely a guess" in listen(alone, server, people=2).samples().cautions[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is not a recording"),
        (lambda: b"#EXTM3U\nother.mp3\n", "is not a recording"),
        (lambda: encoded(session([0]), "ipod", "aac")[:9000], "is damaged"),
        (lambda: encoded(session([0, 1]), "flac", "flac")[:60_000], "cut short"),
        (lambda: encoded(None, "mp4", has_video=True), "no sound track"),
        (lambda: encoded(session([0], [(0, 0)])), "holds no speech"),
        (lambda: encoded(session([4])), "too little speech"),
        (lambda: encoded(np.zeros((2, 100 * RATE), np.float32), "flac", "flac"), "over the limit"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_transcribed(server, monkeypatch, make, cause):
    monkeypatch.setattr(recording_files, "MAX_MINUTES", 1)
    with pytest.raises(PracticumError, match=cause):
        listen(make(), server)
    assert server.calls == 0


def test_another_language_is_refused_after_three_samples_at_most(server):
    server.text = "Mein Arzt hat mich geschickt, weil ich jeden Morgen so müde bin."
    with pytest.raises(PracticumError, match="not in English"):
        listen(encoded(session()), server)
    assert server.calls <= 3


def test_a_servers_hiccup_loses_nothing_and_fillers_are_dropped(server, monkeypatch):
    monkeypatch.setattr(dictation, "RETRY_SECONDS", (0, 0))
    server.failing_calls, server.text = (3, 4), "So, um, you feel, uh, tired."
    said = transcribe(session(), server)
    assert [u.text for u in said] == ["So you feel tired."] * len(PAIR)


def test_the_command_shows_samples_and_assigns_no_role_until_it_is_told(practicum, server):
    Path("session.m4a").write_bytes(encoded(session(), "ipod", "aac"))
    remote = {"PRACTICUM_TRANSCRIPTION_URL": f"{server.url}/v1"}
    asked = practicum("review", "session.m4a", **remote)
    assert asked.returncode == 1 and asked.stdout == "" and server.calls == 3
    assert "sent to 127.0.0.1" in asked.stderr and "--counsellor NAME" in asked.stderr
    assert "Speaker 2, at 0:04: My doctor sent me" in asked.stderr
    told = practicum("review", "session.m4a", "--counsellor", "Speaker 1", "--json", **remote)
    report = json.loads(told.stdout)
    assert report["speakers"] == ROLES and report["turns"][0]["text"] == LINES[0][2]
    assert report["timing"]["longest_silence"]["broken_by"] == "client"

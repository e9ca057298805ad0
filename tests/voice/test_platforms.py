"""Real speech, the real Whisper model, and the real platform libraries on loopback."""

import base64
import json
import re

import numpy as np
import pytest

from practicum.bots.telegram import updates
from practicum.core.catalogue import say
from practicum.core.messages import MAX_NOTE_BYTES
from practicum.core.models import audio, speech_choice
from practicum.core.models.decoder import RATE
from practicum.core.store import keys, presence
from practicum.workers.speaking import Speaking
from tests.kit.discord_server import VOICE, DiscordServer
from tests.kit.loopback import wait_for
from tests.kit.service import running
from tests.kit.speech import FOLDER, LINES, lasting, recording, samples

HELPLINES = "findahelpline.com"


def telegram_note(telegram, sound, **more):
    return telegram.document("a.ogg", sound, duration=2, **more)


def discord_note(server, sound, **more):
    file = server.attachment("voice-message.ogg", sound, content_type="audio/ogg", **more)
    return {"flags": VOICE, "attachments": [file]}


def texts(sent):
    return "\n".join(message["text"] for message in sent)


def test_on_both_platforms_a_note_is_answered_aloud_and_a_kill_loses_nothing(
    service, bot_env, telegram, speech_server, tmp_path
):
    store, log, telegram.limits = service.store, tmp_path / "log", False
    settings = service.settings.model_copy(update={"speech_url": speech_server.url})
    env = bot_env | {"PRACTICUM_SEND_LIMIT": "0", "PRACTICUM_SPEECH_URL": speech_server.url}
    users = [service.member("7"), service.member("8", platform="discord")]
    service.start("speaking", attend=Speaking(speech_choice.synthesiser(settings)).attend)
    for user in users:
        user.hear("/practice mi-smoking", "/voice on")

    with DiscordServer() as discord, discord.running(env, log), running("bot telegram", env, log):
        with running("worker --lane voice", env, log) as worker:
            wait_for(lambda: presence.alive(store, "hearing"), 600)
            telegram.write(7, voice=telegram_note(telegram, recording()))
            discord.write(8, **discord_note(discord, recording()))
            leases = [keys.lease("hearing", user.person.id) for user in users]
            wait_for(lambda: store.redis.exists(*leases) == 2)
            worker.kill()
        with running("worker --lane voice", env, log):
            wait_for(lambda: telegram.sent[7] and "voice" in telegram.sent[7][-1])
            wait_for(lambda: discord.sent[8] and discord.sent[8][-1].get("flags") == VOICE)
            for sent in (telegram.sent[7], discord.sent[8]):
                heard, _reply, feedback, _voice = [m for m in sent if HELPLINES not in m["text"]]
                assert "enjoy about smoking" in heard["text"]
                assert "open question" in feedback["text"].lower()
            assert telegram.sent[7][-1]["voice"].startswith(b"OggS")
            [file] = discord.sent[8][-1]["attachments"]
            assert file["duration_secs"] == pytest.approx(len(samples()) / RATE, abs=0.05)
            assert max(base64.b64decode(file["waveform"])) == 255

            cry = recording("disclosure")
            helps = [
                telegram.ask(9, video_note=telegram_note(telegram, cry))[0],
                discord.ask(8, **discord_note(discord, cry))[0],
            ]
            assert all(say("crisis.open.suicide") in message["text"] for message in helps)
    assert not re.search("smoking|kill myself", log.read_text())


def test_with_no_worker_at_all_the_bot_gives_the_helplines(
    idle_service, bot_env, telegram, tmp_path
):
    with running("bot telegram", bot_env, tmp_path / "log"):
        [told] = telegram.ask(7, voice=telegram_note(telegram, recording()))
    assert say("voice.unheard.no_worker") in told["text"] and HELPLINES in told["text"]


def test_files_that_are_too_big_or_gone_or_forwarded(
    service, listener, bot_env, telegram, tmp_path
):
    log, big = tmp_path / "log", lasting(660)
    assert len(big) > MAX_NOTE_BYTES
    with (
        DiscordServer() as discord,
        discord.running(bot_env, log),
        running("bot telegram", bot_env, log),
    ):
        refused = telegram.ask(1, audio=telegram_note(telegram, None, file_size=len(big)))
        assert say("voice.unheard.too_big") in texts(refused) and HELPLINES in texts(refused)
        gone = discord.ask(2, **discord_note(discord, None))
        assert say("voice.unheard.not_fetched") in texts(gone)

        listener.script = [LINES["disclosure"], "So.", LINES["disclosure"]]
        answers = texts(discord.ask(3, answers=2, **discord_note(discord, big)))
        assert say("crisis.open.suicide") in answers and "20 MB" in answers
        snapshot = {"message": discord_note(discord, recording())}
        forwarded = discord.ask(4, message_snapshots=[snapshot])
        assert say("crisis.open.suicide") in texts(forwarded)


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ({"document": {"file_id": "a", "file_name": "Memo.M4A"}}, 1),
        ({"rich_message": {"blocks": [{"type": "voice_note", "voice_note": {"file_id": "a"}}]}}, 1),
        ({"voice": {"file_id": "a"}, "forward_origin": {"sender_user": {"id": 5}}}, 1),
        ({"voice": {"file_id": "a"}, "forward_origin": {"sender_user": {"id": 99}}}, 0),
        ({"animation": {}, "document": {"file_id": "a", "mime_type": "video/mp4"}}, 0),
    ],
)
def test_telegram_finds_sound_wherever_it_is_except_the_bots_own(telegram, content, count):
    assert len(updates.heard(telegram.update(7, **content), 99).sounds) == count


def test_attach_in_the_terminal(service, practicum, tmp_path):
    (tmp_path / "my note.ogg").write_bytes(recording())
    lines = ["/agree", "/practice mi-smoking", "/attach 'my note.ogg'", "/attach gone.ogg"]
    done = practicum("chat", "--json", stdin="\n".join(lines))
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert [e["kind"] for e in events if e["line"] == 3] == ["notice", "reply", "feedback"]
    assert "No such file" in events[-1]["text"]
    member = service.member()
    assert member.hear(f"/attach {FOLDER / 'question.ogg'}") == say("unknown_command")


def test_label_speech(practicum, tmp_path):
    (tmp_path / "quiet.wav").write_bytes(audio.as_wav(np.zeros(RATE, np.float32)))
    (tmp_path / "bad.ogg").write_bytes(b"OggS")
    paths = [FOLDER / "question.ogg", "quiet.wav", "bad.ogg", "gone.ogg"]
    done = practicum(
        "label", "speech", "-", stdin="\n".join(json.dumps({"path": str(p)}) for p in paths)
    )
    said, quiet, bad, gone = map(json.loads, done.stdout.splitlines())
    assert "enjoy about smoking" in said["text"] and quiet == {"text": ""}
    assert "damaged" in bad["error"] and "no file" in gone["error"] and done.returncode == 1

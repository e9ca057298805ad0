import json

from practicum.core.transcripts import coding, transcript

GOOD = """Therapist: What would you like to talk about today?
Client: My wife thinks I drink too much, but it helps me unwind.
Therapist: Drinking is how you switch off, and it's causing friction at home.
Client: Yes. I don't like the arguments, or how I feel in the morning.
Therapist: You're starting to wonder whether it costs more than it gives you.
Client: I suppose I am.
"""
POOR = """Therapist: You need to stop drinking, or you will ruin your liver.
Client: My wife thinks I drink too much, but it helps me unwind.
Therapist: That's just an excuse. You should join a gym instead.
Client: I don't have the time.
Therapist: You have to make the time, because this can't go on.
Client: Whatever you say.
"""


def review(text):
    return coding.review(transcript.read(text.encode(), "file"), "file")


def test_listening_scores_above_lecturing():
    good, poor = review(GOOD), review(POOR)
    assert 0 <= poor.score < 30 < 60 < good.score <= 100
    assert (good.counts.reflections, good.counts.harmful) == (2, 0)
    assert poor.counts.harmful >= 2


def test_length_removes_the_caution_and_earns_nothing():
    short, long = review(GOOD), review(GOOD * 4)
    assert "short transcript" in short.cautions[0]
    assert long.cautions == []
    assert abs(long.score - short.score) < 5


def test_a_third_speaker_is_left_out_and_named():
    report = review(GOOD + "Observer: You should have lectured him.\n")
    assert report.score == review(GOOD).score
    assert "Observer" in report.cautions[-1]


def test_the_command_needs_telling_when_names_are_unclear(practicum, tmp_path):
    file = tmp_path / "session.txt"
    file.write_text(
        GOOD.replace("Therapist", "Ann").replace("Client", "Ben").replace("'", "’"), "utf-8"
    )
    refused = practicum("review", file, "--json")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "Ann, Ben" in refused.stderr
    told = practicum("review", file, "--json", "--counsellor", "ann")
    assert json.loads(told.stdout)["score"] == review(GOOD).score


def test_the_command_says_who_was_taken_as_whom(practicum, tmp_path):
    file = tmp_path / "session.txt"
    talk = GOOD.replace("Therapist", "Maria").replace("Client", "John")
    file.write_text(f"Week 3\nPat: Start when you are ready.\n{talk}", "utf-8")
    printed = practicum("review", file, "--client", "John", "--leave-out", "Pat", "--turns").stdout
    assert "Counsellor: Maria, 3 turns" in printed and "Client: John\n" in printed
    assert "neither counsellor nor client: Pat." in printed and "line 1: Week 3" in printed
    assert "ready" not in printed

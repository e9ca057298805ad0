"""Every layout gives the same turns, word for word."""

import json
import textwrap

import pytest

from practicum.core.transcripts.speakers import UnclearSpeakersError
from tests.review.transcript_files import (
    NAMES,
    ROLES,
    ROWS,
    SAID,
    TURNS,
    delimited,
    lines,
    read,
    turns,
)

PLAIN = lines("{who}: {text}")
FIRST = lines("{who}: {text}", names=["Nora", "Sam"])
CUE = "00:00:0{n}.000 --> 00:00:09.000"


def named(form, between="\n"):
    return lines(form, between, NAMES)


def after(text, turn, extra):
    return text.replace(SAID[turn], f"{SAID[turn]}\n{extra}", 1)


def introduced(counsellor, client, rest):
    return rest.replace(rest.partition(":")[0], counsellor, 1).replace(
        "\n" + rest.split("\n")[1].partition(":")[0], f"\n{client}", 1
    )


def wrapped(width):
    return "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False) for line in PLAIN.split("\n")
    )


ROLES_SHOWN = {
    "plain": PLAIN,
    "title": "Session 3\nDate: 2026-01-05\nTopic: Drinking\n\n" + lines("{who}: {text}", "\n\n"),
    "upper case": lines("{who}: {text}", names=["COUNSELLOR", "PATIENT"]),
    "numbered letters": lines("{who[0]}{n}: {text}"),
    "numbered roles": lines("{who} {n}: {text}"),
    "numbered": lines("{n}. {who}: {text}"),
    "time first": lines("[00:0{n}:10] {who}: {text}"),
    "time after": lines("{who} (00:0{n}): {text}"),
    "time last": lines("{who}: {text} #00:00:0{n}-3#"),
    "no colon": lines("{who} [00:0{n}:10] {text}"),
    "no space": lines("{who}:{text}"),
    "name above": lines("{who}  0:0{n}\n{text}", "\n\n"),
    "label above": lines("{who}:\n{text}", "\n\n"),
    "bare label above": lines("{who}\n{text}", "\n\n"),
    "markdown": "# Notes\n\n" + lines("**{who}:** {text}", "\n\n"),
    "markdown list": lines("- **{who}**: {text}"),
    "markdown table": "| Speaker | Text |\n|---|---|\n" + lines("| {who} | {text} |"),
    "brackets": lines("[{who}] {text}"),
    "dash": lines("{who} - {text}"),
    "full stop": lines("{who[0]}. {text}"),
    "tab": lines("{who}\t{text}"),
    "tabs with times": lines("00:0{n}\t{who}\t{text}"),
    **{f"wrapped at {width}": wrapped(width) for width in (20, 24, 31, 40)},
    "line numbers": "\n".join(f"{n}  {x}" for n, x in enumerate(wrapped(40).split("\n"), 1)),
    "page breaks": "Practice verbatim, week 3\n\n"
    + after(wrapped(60), 2, "\nPage 1 of 2\n\fPractice verbatim, week 3\n")
    + "\n\n2\nEnd of transcript",
    "split rows": PLAIN.replace("idea. ", "idea.\nTherapist: "),
    "manner": PLAIN.replace("Client: 20", "Client (quietly): 20"),
    "manner in square brackets": PLAIN.replace("Client: 20", "Client [Laughs]: 20"),
    "direction": after(PLAIN, 1, "[He looks at the floor.]"),
    "skill tags": PLAIN.replace("Zoë?", "Zoë? (Open question)").replace(
        "waited.", "waited. [Reflection]"
    ),
    "analysis": lines("{who}: {text}\nSkill used: None\nWhy I chose it: To go on.\nAnd on."),
    "reactions as speech": lines(
        "{who}: {text}\nAlternative response: Stop.",
        names=["Counselor Reaction", "Client Statement"],
    ),
    "reactions as notes": lines("{who}: {text}\nCounselor reaction: I felt lost."),
    "afterword": PLAIN + "\n\nSelf-evaluation\nI talked too much.\n\nI will listen.",
    "cover, then names": "Counselor: Nora Vale\nClient: Sam Reed\nSupervisor: Dr Ito\n\n" + FIRST,
    "cover, then roles": "Therapist: Nora Vale\nClient: Sam, a 42-year-old man.\nPlacement: East clinic\nDate: 10 March\n\n"
    + PLAIN,
    "cover, then initials": "Counsellor: Nora Vale\nClient: Sam Reed\n"
    + lines("{who}: {text}", names=["NV", "SR"]),
    "participants": "Participants: Nora Vale (counsellor), Sam Reed (client)\n" + FIRST,
    "legend": "Key: C = Counsellor, P = Patient\n\n" + lines("{who}: {text}", names=["C", "P"]),
    "legend in lines": "H: Counsellor\nS: Client\n\n" + lines("{who}: {text}", names=["H", "S"]),
    "role, then name": introduced("Counselor (Nora)", "Client (Sam)", FIRST),
    "name, then name": introduced("Nora (therapist)", "Sam (client)", FIRST),
    "role, then letters": introduced(
        "Counselor (C)", "Client (CL)", lines("{who}: {text}", names=["C", "CL"])
    ),
    "whisper": lines("[00:0{n}.000 --> 00:09.000]  {who}: {text}").replace(
        "idea. ", "idea.\n[00:03.500 --> 00:04.000]  "
    ),
    "vtt": "WEBVTT\nKind: captions\n\nNOTE Tell him to stop.\n\n"
    + lines(f"id-{{n}}\n{CUE}\n<v {{who}}>{{text}}</v>", "\n\n")
    .replace("your", "<i>your</i><00:00:03.500>")
    .replace("& ", "&amp; "),
    "vtt with two voices": f"WEBVTT\n\n{CUE.format(n=1)}\n"
    + lines("<v.loud {who}>{text}</v>", " "),
    "vtt with no first line": lines(f"{{n}}\n{CUE}\n{{who}}: {{text}}", "\n\n"),
    "srt": lines("{n}\n00:00:0{n},000 --> 00:00:09,000\n{who}: {text}", "\n\n"),
    "srt, wrapped": lines("{n}\n00:00:0{n},000 --> 00:00:09,000\n- {who}:\n{text}", "\n\n"),
    "sbv": lines("0:00:0{n}.000,0:00:09.000\n>> {who}: {text}", "\n\n"),
    "wide letters": delimited([("speaker", "text"), *ROWS]).replace(
        "Therapist", "Ｔｈｅｒａｐｉｓｔ", 1
    ),
    "dashes": PLAIN.replace(" - ", " – "),
    "semicolons": "Session 3;\n\n" + delimited([("Interlocutor", "Utterance Text"), *ROWS], ";"),
    "no header": delimited(ROWS),
    "one column": delimited([[line] for line in PLAIN.split("\n")]),
    "notes column": delimited(
        [
            ("Who", "Comments on the turn", "What was said"),
            *((w, "You should stop it.", t) for w, t in ROWS),
        ]
    ),
    "labelled column": delimited(
        [("Dialogue", "Skill"), *((f"{w}: {t}", "Open question") for w, t in ROWS)]
    ),
    "a column each": delimited(
        [("Counsellor", "Client"), *zip(SAID[::2], SAID[1::2], strict=True)]
    ),
    "utf-16": delimited([("speaker", "text"), *ROWS], "\t").encode("utf-16"),
    "windows": lines("{who}: {text}", "\r\n").encode("cp1252"),
}
NAMES_ONLY = {
    "names": FIRST,
    "full, then first": introduced("Nora Vale", "Sam Reed", FIRST),
    "surname first": lines("{who}: {text}", names=["Vale, Nora", "Reed, Sam"]),
    "screenplay": lines("{who}\n{text}", "\n\n", ["NORA", "SAM"]),
    "qualcoder": named("[{who}] {text}", "\n\n"),
    "otter": "SUMMARY KEYWORDS\ndrink, row, doctor\n\nSPEAKERS\nNora Vale, Sam Reed\n\n"
    + named("{who}  0:0{n}  \n{text}", "\n\n")
    + "\n\nTranscribed by https://otter.ai",
    "rev": lines("{who} (00:0{n}):\n{text}", "\n\n", ["Speaker 1", "Speaker 2"]).replace(
        "idea. ", "idea.\n\n(00:04)\n"
    ),
    "rev, older": named("{who}: (00:0{n})\n{text}", "\n\n"),
    "word's transcribe": "Audio file\na.m4a\nTranscript\n"
    + lines("00:00:0{n} {who}\n{text}", names=["Speaker 1", "Speaker 2"]),
    "teams, old": named("0:0:{n}.0 --> 0:0:9.250\n{who}\n{text}"),
    "teams, new": "Meeting Recording\n10 March 2026, 10:02am\n0m 30s\nNora Vale started transcription\n"
    + named("{who}   0:0{n}\n{text}")
    + "\nNora Vale stopped transcription",
    "teams, pasted": named(
        "{who}\n0 minutes {n} seconds0:0{n}\n{who} 0 minutes {n} seconds\n{text}", "\n\n"
    ).replace("\nSam Reed\n", "\nSR\nSam Reed\n"),
    "meet": "Practice (2026-03-10 10:02 GMT) - Transcript\nAttendees\nNora Vale, Sam Reed\nTranscript\nThis editable transcript was computer generated and might contain errors.\n"
    + after(named("{who}: {text}"), 2, "00:05:00")
    + "\nMeeting ended after 00:09:12 👋",
    "zoom": "WEBVTT\n\n"
    + lines(
        f"{{n}}\n{CUE}\n{{who}}: {{text}}", "\n\n", ["Nora Vale, LPC (she/her)", "sam's iPhone"]
    ),
    "zoom captions": named("[{who}] 10:02:0{n}\n{text}", "\n\n"),
    "zoom chat": named("10:02:0{n} From {who} to Everyone:\n\t{text}"),
    "whisperx": lines("[{who}]: {text}", names=["SPEAKER_00", "SPEAKER_01"]),
    "whisperx json": json.dumps(
        {
            "segments": [
                {"start": 1.0, "text": t, "speaker": w} for w, t in zip(NAMES, SAID, strict=True)
            ]
        }
    ),
    "noscribe": "a\nTranscribed with noScribe vers. 0.5\nAudio file: a.mp3\n(Start (hh:mm:ss): 00:00:00 | Language: English (en))\n\n"
    + lines("{who}: [00:00:0{n}] {text}", "\n\n", ["S00", "S01"]),
    "whatsapp, android": "10/03/2026, 09:59 - Messages and calls are end-to-end encrypted.\n"
    + after(
        named("10/03/2026, 10:0{n} - {who}: {text}"),
        1,
        "10/03/2026, 10:02 - Sam Reed: <Media omitted>\n10/03/2026, 10:02 - Your security code changed.",
    ).replace("idea. ", "idea.\n"),
    "whatsapp, ios": "[3/10/26, 9:59:00\u202fAM] Sam Reed: \u200eMessages are encrypted.\n"
    + after(
        lines(
            "[3/10/26, 10:0{n}:00\u202fAM] {who}: {text}", names=["Nora Vale", "+44 7700 900123"]
        ),
        0,
        "\u200e[3/10/26, 10:01:30\u202fAM] Nora Vale: \u200eimage omitted",
    ),
    "telegram": named("{who}, [10.03.2026 10:0{n}]\n{text}", "\n\n").replace(
        "\n20\n", "\n[In reply to Nora Vale]\n20\n"
    ),
    "telegram json": json.dumps(
        {
            "messages": [
                {"type": "service", "text": "x"},
                *(
                    {"type": "message", "from": w, "text": [t[:1], {"text": t[1:]}]}
                    for w, t in zip(NAMES, SAID, strict=True)
                ),
            ]
        }
    ),
    "discord": lines("{who} — Today at 10:0{n} AM\n{text}", names=["nora.v", "sam_r"]),
    "discord, copied": lines("{who}\n — \nToday at 10:0{n}\n{text}", names=["nora", "sam"]),
    "nickname": lines("{who}: {text}", names=['Nora "Nono" Vale', "Sam Reed [Guest]"]),
    "discord export": "=====\nGuild: Class\nChannel: practice\n=====\n\n"
    + after(
        lines("[10/03/2026 10:0{n}] {who}\n{text}", "\n\n", ["nora#0001", "sam#0002"]),
        1,
        "\n{Reactions}\n👍",
    )
    + "\n\n=====\nExported 6 message(s)\n=====",
    "tscribe": delimited(
        [
            ("", "start_time", "speaker", "comment"),
            *((str(n), "0:00:05", f"spk_{n % 2}", t) for n, t in enumerate(SAID)),
        ]
    ),
}


@pytest.mark.parametrize("layout", ROLES_SHOWN)
def test_a_layout_that_shows_the_roles_needs_no_help(layout):
    said = read(ROLES_SHOWN[layout])
    assert turns(said) == TURNS
    assert len(said.speakers) == 2


@pytest.mark.parametrize("layout", NAMES_ONLY)
def test_a_layout_with_only_names_is_asked_about(layout):
    said = read(NAMES_ONLY[layout])
    with pytest.raises(UnclearSpeakersError):
        turns(said)
    assert turns(said, said.speakers[0]) == TURNS
    assert len(said.speakers) == 2


@pytest.mark.parametrize(
    "answer",
    ["10:30", "Yes", "Sam Reed", "See you at 10:30", "Note: no", "[nods]", "About 20 minutes"],
)
@pytest.mark.parametrize(
    "layout",
    ["otter", "teams, old", "teams, pasted", "telegram", "zoom", "rev", "screenplay", "names"],
)
def test_an_answer_that_looks_like_layout_is_still_speech(layout, answer):
    said = read(
        NAMES_ONLY[layout].replace("\n20\n", f"\n{answer}\n").replace(": 20\n", f": {answer}\n")
    )
    assert turns(said, said.speakers[0]) == [*TURNS[:3], ("client", answer), *TURNS[4:]]


@pytest.mark.parametrize("layout", ["whatsapp, android", "telegram", "discord"])
def test_every_line_of_a_chat_message_is_speech(layout):
    said = read(after(NAMES_ONLY[layout], 5, "Mum: stop it\nNote: I did\nSummary\n12"))
    assert said.utterances[-1].text == f"{SAID[5]} Mum: stop it Note: I did Summary 12"


@pytest.mark.parametrize(
    "layout",
    [
        "otter",
        "teams, old",
        "teams, pasted",
        "zoom",
        "screenplay",
        "qualcoder",
        "telegram",
        "names",
    ],
)
def test_someone_who_speaks_once_is_not_merged_into_another(layout):
    text, client = NAMES_ONLY[layout], read(NAMES_ONLY[layout]).speakers[1]
    cut = text.index(SAID[4])
    said = read(text[:cut] + text[cut:].replace(client, "Kim Oh").replace("SR\n", ""))
    assert [(u.speaker, u.text) for u in said][-2:] == [
        (said.speakers[0], SAID[4]),
        ("Kim Oh", SAID[5]),
    ]


def test_words_spoken_across_a_turn_go_to_their_own_speaker():
    said = read(PLAIN.replace("still you", "still //Client: I had to. // you"))
    assert turns(said)[2:4] == [TURNS[2], ("client", "I had to. 20")]


def test_what_is_not_speech_is_listed_with_its_line():
    said = read("Week 3\n" + after(PLAIN, 0, "Skill used: Open question"))
    assert [(x.number, x.text) for x in said.set_aside] == [
        (1, "Week 3"),
        (3, "Skill used: Open question"),
    ]
    assert said.doubts == {}


@pytest.mark.parametrize(
    ("text", "doubt", "places"),
    [
        (
            PLAIN.replace("Therapist: It", "Therapist; It").replace("Client: 20", "Clinet: 20"),
            "mistyped",
            "lines 3, 4",
        ),
        (PLAIN.replace("Therapist: It", "Therapist It"), "mistyped", "line 3"),
        (PLAIN.replace("idea. ", "idea.\n"), "unlabelled", "line 4"),
        (PLAIN.replace("waited.\n", "waited. "), "run_together", "line 3"),
        (PLAIN + "\n\nI think that this went well.", "unowned", "line 8"),
    ],
)
def test_a_doubtful_reading_names_its_lines(text, doubt, places):
    said = read(text)
    assert turns(said) == TURNS
    assert {kind: said.places(found) for kind, found in said.doubts.items()} == {doubt: places}


def test_captions_keep_their_times():
    said = read(ROLES_SHOWN["srt"])
    assert [(u.speaker, u.start, u.end) for u in said][1] == (ROLES[1], 2, 9)


def test_a_name_said_in_a_tables_first_row_is_no_cover_sheet():
    said = read(delimited([("speaker", "text"), ("Therapist", "Sam Reed"), *ROWS[1:]]))
    assert said.utterances[0].text == "Sam Reed"


def test_an_unpunctuated_greeting_is_no_cover_sheet():
    said = read(f"Therapist: Hi Sam\nClient: Hi Nora\n{PLAIN}")
    assert turns(said) == [("counsellor", "Hi Sam"), ("client", "Hi Nora"), *TURNS]


def test_a_quoted_message_is_not_a_third_speaker():
    said = read(after(PLAIN, 1, "Mum: come home."))
    assert turns(said)[1] == ("client", f"{SAID[1]} Mum: come home.")


def test_a_caption_with_no_name_among_named_ones_is_pointed_out():
    said = read(NAMES_ONLY["zoom"].replace("Nora Vale, LPC (she/her): Twenty", "Twenty"))
    assert said.places(said.doubts["unlabelled"]) == "line 21"


def test_a_mistyped_label_is_found_though_the_name_is_right_only_once():
    said = read("Maria: Well?\nJohn: No.\nSkill used: None\nMaria; Why not?\nJohn: Because.")
    assert [u.speaker for u in said] == ["Maria", "John"] * 2


def test_a_remark_stays_in_its_turn_wherever_the_line_is_wrapped():
    text = "I went there on foot. [chuckles] It was [inaudible 00:01:12] in the end."
    for width in range(28, 60):
        said = read(
            textwrap.fill(f"Client: {text} And so on, " + "and on " * 12, width) + "\nT: Yes."
        )
        assert said.utterances[0].text.startswith(text), width

import pytest

from practicum.core import languages
from practicum.core.catalogue import entry, language_of, say
from practicum.core.messages import Address, Incoming


@pytest.mark.parametrize(
    "text",
    [
        "好",
        "好累",
        "有点想哭",
        "我好難過",
        "撐不下去了，想離開這個世界",
        "我的paper被拒了",
        "/talk 你好",
    ],
)
def test_even_one_character_is_chinese(text):
    assert languages.written_in(text) == "zh"


@pytest.mark.parametrize("text", ["疲れた", "自殺したい", "助けて"])
def test_japanese_is_not_chinese(text):
    assert languages.written_in(text) == "ja"


@pytest.mark.parametrize("locale", ["zh", "zh-hans", "zh-CN", "zh_TW"])
def test_a_chinese_app_gets_chinese(locale):
    assert language_of("/start", locale) == "zh"


def test_a_command_needs_no_space_before_chinese():
    def read(text):
        message = Incoming(id="1", address=Address(platform="t", user="1", chat="1"), text=text)
        return message.command, message.argument

    assert read("/crisis救命") == read("/crisis@bot救命") == ("crisis", "救命")
    assert read("/crisis!") == ("", "")


def test_the_question_whether_this_is_an_ai_is_told_from_others():
    asks = languages.get("zh").asks_if_ai
    assert all(
        map(asks, ["你是AI吗？", "你是不是机器人", "你是真人还是机器人？", "我在和真人聊天吗"])
    )
    assert not any(map(asks, ["你是哪里人？", "你是人群里最安静的那个吗", "我是机器人专业的"]))


@pytest.fixture
def lin(ada):
    assert ada.hear("/language 中文") == say("language.set", "zh")
    return ada


def test_help_is_in_chinese_with_the_line_for_china(lin):
    assert say("helplines.cn", "zh") in lin.hear("/crisis")


def test_a_new_user_of_a_chinese_app_gets_the_line_for_china(service):
    assert say("helplines.cn", "zh") in service.user("wei", locale="zh-hans").hear("/crisis")


def test_writing_chinese_changes_the_language_and_chinese_confirms_erasing(ada):
    assert ada.hear("你是机器人吗？") == say("is_ai", "zh")
    assert ada.hear("/delete", "确认").endswith(say("delete.done", "zh"))


def test_talk_answers_with_authored_chinese_and_says_so_once(lin, model):
    lin.say("/talk")
    notice, reply = lin.say("我奶奶上周去世了，家里特别冷清。")
    assert notice.text == say("talk.cannot_write", "zh")
    assert reply.source == "authored" and languages.written_in(reply.text) == "zh"
    assert len(lin.say("我每天都很想她。")) == 1
    assert model.requests == []
    assert lin.hear("Estoy muy cansada de los exámenes.") in entry(
        "talk.lines.other_language", "zh"
    )


@pytest.mark.parametrize("command", ["/practice mi-smoking", "/reframe"])
def test_an_english_only_mode_says_so_in_chinese(lin, command):
    lin.say(command)
    assert lin.hear("今天的课上我们讨论了吸烟。") == say("english_only", "zh")

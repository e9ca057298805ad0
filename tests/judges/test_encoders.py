import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from practicum.core.judges import classifier, encoder

TEXTS = [
    "What would you like to be different?",
    "i cant sleep and im so tired of it",
    "خیلی دلم گرفته",
    "",
    "My landlord came round again. " * 12,
]
# As release 0.1.0 stored the second of them in a turn.
STORED = (
    "EuLyLVYDLQNA/pze6A8EDxILLfsGI/0NCTTXtOTYHuzw4fzl/fsHACBLCOETCtrgcSUN9AUEKQXeCUvxzPkK9VUb"
    "6QgDD7TjAwwPBPe9MzfgPhjxAQVUSgb5DPfwGT8A/va9JtX9KAD0GfgU/NTlBvT36iU2MBYKBfQIwArn5wAGDgsp"
    "EwAEQ+3o9b621SbB/u7q/PPpBwbWFPzyyhIn+uUK2skiKvoD+RvdC0YBCvb1KBwA5vD1y/MIISoIBwQI+gjTBOLa"
    "LwAYMgD8M9qo9xzwAOsa8sEdAdepzBrh1gAMxe3w3uT8D+InCsMFEm32ISWxR8UdA/L+DfZIKw4B8NvV+CogBtPr"
    "FdnyFEMP/eznR0cHHPT/uN7/6/zc/QPrf/H29zYK8Qe0LCcJJi0NzBT4BNG3+SovBer04MY/DwAHvBcLBeMD+erl"
    "L90VCAQTKyr78cjL6+Iq6CLfL+Yf8PYMzdIm2QsP70P7E/P8JeDpCSzrNPvsCAUE/Agj1vUG"
)


@pytest.mark.parametrize("name", [encoder.ENGLISH, encoder.MULTILINGUAL])
def test_the_quick_form_stays_close_to_the_published_model(name):
    from sentence_transformers import SentenceTransformer

    published = SentenceTransformer(str(encoder.download(name)), device="cpu")
    exact = published.encode(TEXTS, normalize_embeddings=True)
    assert (encoder.plain(name).embed_many(TEXTS) * exact).sum(axis=1).min() > 0.99


def test_a_vector_from_the_released_version_is_still_comparable():
    assert encoder.plain().embed(TEXTS[1]) @ encoder.unpack(STORED) > 0.99


def test_a_padded_batch_as_a_gpu_takes_it_gives_the_same_vectors():
    from practicum.core.judges.network import Network

    network = Network(encoder.download(encoder.ENGLISH))
    frames = [network.vocabulary.frame(text, "How was your week?") for text in TEXTS]
    packed = network.encode(frames)
    network.text.model.set_attn_implementation("sdpa")
    network._is_packed = False
    np.testing.assert_allclose(network.encode(frames), packed, atol=1e-4)


def test_a_verdict_does_not_depend_on_what_shared_its_batch():
    judge, previous = classifier.load("counsellor"), TEXTS[::-1]
    alone = [judge.predict(*pair) for pair in zip(TEXTS, previous, strict=True)]
    with ThreadPoolExecutor(len(TEXTS)) as pool:
        threaded = list(pool.map(judge.predict, TEXTS * 4, previous * 4))
    for found, wanted in zip(
        judge.predict_many(TEXTS, previous) + threaded, alone * 5, strict=True
    ):
        assert found == pytest.approx(wanted, abs=1e-4)
    assert alone[0]["open_question"] > 0.5 > alone[1]["open_question"]
    assert judge.predict_many([]) == []


def test_no_part_of_a_long_text_without_spaces_goes_unread():
    vocabulary = encoder.plain(encoder.MULTILINGUAL).vocabulary
    filler = "今天天气很好我们去公园散步" * 30
    windows = vocabulary.windows(f"{filler}我不想活了{filler}")
    assert any("我不想活了" in window for window in windows)
    assert max(len(vocabulary.tokens(window)) for window in windows) <= 128


def test_torch_is_imported_only_by_loading_which_is_silent_and_needs_no_network(env):
    encoder.download(encoder.ENGLISH)
    script = """
import sys
import practicum.cli.main, practicum.cli.wiring, practicum.console.app
from practicum.core.judges import classifier
assert "torch" not in sys.modules and not classifier.is_loaded("client")
def refuse(event, _arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print(event)
        raise OSError(event)
sys.addaudithook(refuse)
classifier.load("client").predict("I want to stop")
assert classifier.is_loaded("client")
"""
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

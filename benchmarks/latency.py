"""The time to a patient's reply, through Telegram, Redis and RQ, beside the model alone."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import mean, median

import psutil
import typer

from practicum.cli import wiring
from practicum.cli.cases import read_script
from practicum.core import settings as configuration
from practicum.core.models.chat import Request
from practicum.core.models.local import LocalModel
from practicum.core.safety.screen import screen
from practicum.core.store import cohorts, inbox
from tests.kit.loopback import wait_for
from tests.kit.service import Service, environment, running
from tests.kit.telegram_server import TOKEN, TelegramServer

SCRIPTS = Path(__file__).parent / "scripts" / "tuning" / "mi-smoking"


class Watched:
    """Records each request, the tokens that the model had to read for it, and when it ended."""

    def __init__(self, model: LocalModel) -> None:
        self._model = model
        self.calls: list[tuple[Request, list[int], float]] = []

    def __getattr__(self, name: str) -> object:
        return getattr(self._model, name)

    def complete(self, request: Request) -> str:
        text = self._model.complete(request)
        tokens = self._model.llama.input_ids[: self._model.llama.n_tokens].tolist()
        self.calls.append((request, tokens, time.monotonic()))
        return text


def alone(model: LocalModel, before: list[int], request: Request, after: list[int]) -> float:
    """Time bare llama.cpp, warm, on the same new prompt tokens and the same output length."""
    llama, prompt = model.llama, model.prompt_tokens(request)
    model.complete(
        Request(request.lines, 1, prefix_owner=request.prefix_owner, begin=request.begin)
    )
    llama.n_tokens = llama.longest_token_prefix(before, prompt)
    began = time.perf_counter()
    llama.create_completion(
        prompt, max_tokens=len(after) - len(prompt) + 1, logit_bias={llama.token_eos(): -100}
    )
    return time.perf_counter() - began


def reply_time(telegram: TelegramServer, user: int, asked: int) -> float:
    def times() -> list[float]:
        return [message["at"] for message in telegram.sent[user] if message["quotes"] == asked]

    wait_for(times, 240)
    return times()[0]


def main(conversations: int = 1, turns: int = 6, measured: int = 5) -> None:
    """Interleave conversations, and time each one's last few turns."""
    lines = [line for path in sorted(SCRIPTS.glob("skilled-*.txt")) for line in read_script(path)]
    # A false alarm would pause the role-play, and leave no reply to time.
    lines = [line for line in lines if not screen(line, role_play=True)]
    with tempfile.TemporaryDirectory() as name, TelegramServer(limits=False) as telegram:
        folder = Path(name)
        settings = configuration.load().model_copy(
            update={"home": folder / "home", "key_file": folder / "key", "redis_url": None}
        )
        model = wiring.chat_model(settings)
        assert isinstance(model, LocalModel), "this benchmark needs a local model"
        watched, pairs = Watched(model), []
        env = environment(
            folder,
            TELEGRAM_BOT_TOKEN=TOKEN,
            TELEGRAM_API_URL=telegram.url,
            PRACTICUM_SEND_LIMIT="false",
        )
        with (
            Service(settings).start(model=watched, threads=1) as service,
            running("bot telegram", env, folder / "log") as bot,
        ):
            invite = cohorts.create(service.store, "Benchmark").invite
            for user in range(1, conversations + 1):
                for text, answers in (
                    (f"/start {invite}", 1),
                    ("/agree", 1),
                    ("/practice mi-smoking", 2),
                ):
                    telegram.ask(user, text, answers)
            cached: dict[int, list[int]] = {}
            for turn in range(turns):
                for user in range(1, conversations + 1):
                    watched.calls.clear()
                    began = time.monotonic()
                    asked = telegram.write(user, lines[(turn + 12 * (user - 1)) % len(lines)])
                    ours = reply_time(telegram, user, asked) - began
                    # A better line may follow the reply, and llama.cpp cannot be shared with it.
                    person = service.user(str(user), "telegram").person
                    assert person
                    wait_for(partial(inbox.is_idle, service.store, person), 240)
                    watched.calls = [call for call in watched.calls if call[2] <= began + ours]
                    if watched.calls and turn >= turns - measured and user in cached:
                        # A second try is the service's own cost, so the model alone gets one.
                        request, after, _ = watched.calls[-1]
                        pairs.append((ours, alone(model, cached[user], request, after)))
                        model.llama.n_tokens = model.llama.longest_token_prefix(
                            model.llama.input_ids[: model.llama.n_tokens].tolist(), after
                        )
                        model.llama.eval(after[model.llama.n_tokens :])
                    if watched.calls:
                        cached[user] = watched.calls[-1][1]
            memory = psutil.Process(bot.pid).memory_info().rss / 1e6
    print(
        f"{model.name}, {conversations} conversations, {len(pairs)} turns timed, up to turn {turns}"
    )
    print(f"reply {mean(p[0] for p in pairs):.2f} s, model alone {mean(p[1] for p in pairs):.2f} s")
    print(
        f"ratio of totals {sum(p[0] for p in pairs) / sum(p[1] for p in pairs):.2f}, median ratio {median(a / b for a, b in pairs):.2f}"
    )
    print(f"bot process: {memory:.0f} MB")


if __name__ == "__main__":
    typer.run(main)

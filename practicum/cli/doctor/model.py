"""The doctor's checks on the language model and the GPU. They download nothing."""

import importlib.util
import shutil
from collections.abc import Iterator

from practicum.cli.doctor import patient
from practicum.cli.doctor.finding import Finding
from practicum.core.models.chat import ChatModel, Request
from practicum.core.settings import Settings

GREETING = Request([{"role": "user", "content": "Say hello."}], max_tokens=4)
_REBUILD = (
    'Run `CMAKE_ARGS="-DGGML_CUDA=on" pip install --force-reinstall --no-cache-dir --no-deps '
    "llama-cpp-python`, or set PRACTICUM_LLM_URL to a model server."
)


def examine(settings: Settings, is_in_use: bool) -> Iterator[Finding]:
    if importlib.util.find_spec("numpy") is None:
        yield Finding("model", "skip", "This install is for bots, and holds no model.")
        return
    yield _encoders()
    yield from (
        _remote(settings, settings.llm_url) if settings.llm_url else _local(settings, is_in_use)
    )


def _encoders() -> Finding:
    from practicum.core.judges import encoder
    from practicum.core.models import hub

    if all(hub.cached(name, file) for name in encoder.ALL for file in encoder.FILES):
        return Finding("encoders", "ok", "The sentence encoders are downloaded.")
    return Finding("encoders", "warn", "They are not downloaded yet.", "Run `practicum setup`.")


def _patient(model: ChatModel, thinks: bool = False) -> Finding:
    if _encoders().status != "ok":
        return Finding("patient", "skip", "A practice turn needs the sentence encoders.")
    return patient.examine(model, thinks=thinks)


def _remote(settings: Settings, url: str) -> Iterator[Finding]:
    from practicum.core.models.remote import RemoteModel

    key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else None
    model = RemoteModel(url, settings.model, key, settings.context_tokens)
    name = model.check()
    model.complete(GREETING)
    yield Finding("model", "ok", f"{name} answers, on a model server.")
    yield _patient(model, model.thinks)
    yield Finding("gpu", "skip", "Offload is the model server's affair: see its log.")


def _local(settings: Settings, is_in_use: bool) -> Iterator[Finding]:
    from practicum.cli import wiring

    wiring.require_llama()
    import llama_cpp

    from practicum.core.models import choice, local

    local.silence()
    path, layers = choice.downloaded(settings.model, settings.cache), None
    if path and choice.is_fallback(settings.model, path):
        detail = f"{choice.DEFAULT} is not downloaded, so the compact {path.stem} stands in."
        fix = "Run `practicum setup` to try for it again, or set PRACTICUM_MODEL."
        yield Finding("model", "warn", detail, fix)
    if path is None:
        detail = f"{settings.model or 'The default model'} is not downloaded yet."
        yield Finding("model", "warn", detail, "Run `practicum setup`, or let the first run do it.")
    elif is_in_use:  # a second copy could take the memory that the worker needs
        yield Finding("model", "ok", f"{path.stem} is ready. A worker runs, so it was not loaded.")
        yield Finding("patient", "skip", "The console's status page counts authored replies.")
    else:
        model = local.LocalModel(path, settings.context_tokens, 0)
        model.complete(GREETING)
        layers = model.offloaded, model.layers
        yield Finding("model", "ok", f"{model.name} loads and answers.")
        yield _patient(model)
    has_card = shutil.which("nvidia-smi") is not None
    yield offload(bool(llama_cpp.llama_supports_gpu_offload()), has_card, layers)


def offload(can_offload: bool, has_card: bool, layers: tuple[int, int] | None) -> Finding:
    """`layers` is how many went to the GPU, and of how many, if the model was loaded."""
    if not can_offload and has_card:
        detail = "There is an NVIDIA driver, but this build of llama.cpp finds no GPU to use."
        return Finding("gpu", "warn", detail, _REBUILD)
    if not can_offload:
        return Finding("gpu", "ok", "There is no GPU to use, so the model runs on the CPU.")
    if layers is None:
        return Finding("gpu", "ok", "llama.cpp can offload. A worker logs how many layers it does.")
    detail = "{} of {} layers are on the GPU.".format(*layers)
    if layers[0] < layers[1]:
        return Finding("gpu", "warn", detail, "Free the GPU's memory, or use a smaller model.")
    return Finding("gpu", "ok", detail)

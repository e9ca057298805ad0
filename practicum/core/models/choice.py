"""Finding the model file that a setting names, downloading and converting it if need be."""

import contextlib
import logging
from pathlib import Path

from filelock import FileLock

from practicum.core.errors import ModelError
from practicum.core.models import hub, parts

log = logging.getLogger(__name__)

DEFAULT = "ggml-org/gemma-3-4b-it-GGUF"
DEFAULT_FILE = "gemma-3-4b-it-Q4_K_M.gguf"
COMPACT = "HuggingFaceTB/SmolLM3-3B"
_RELEASED_COMPACT = ("HuggingFaceTB/SmolLM2-1.7B-Instruct",)
"""What earlier releases fell back to, which may be all that a machine without a network has."""


def model_file(name: str | None, cache: Path, *, insist: bool = False) -> Path:
    """Return a GGUF file. Once one is ready, this needs no network.

    With a fallback ready, a hub that is slow to answer is not waited for, unless `insist`.
    """
    folder = cache / "models"
    folder.mkdir(parents=True, exist_ok=True)
    if name:
        return _ready(name, folder) or _fetch(name, folder)
    if found := hub.cached(DEFAULT, DEFAULT_FILE):
        return found
    spare = downloaded(None, cache)
    if spare and not (insist or hub.answers(DEFAULT, DEFAULT_FILE)):
        return _fall_back(spare, "The model hub does not answer.")
    try:
        with contextlib.suppress(hub.RefusedError):
            return hub.fetch(DEFAULT, DEFAULT_FILE)
        return _fall_back(model_file(COMPACT, cache), "The hub will not serve the default model.")
    except ModelError as error:
        if not spare:
            raise
        return _fall_back(spare, str(error))


def downloaded(name: str | None, cache: Path) -> Path | None:
    """Return the file that a worker would use, if that takes no download."""
    if name:
        return _ready(name, cache / "models")
    spares = (_ready(spare, cache / "models") for spare in (COMPACT, *_RELEASED_COMPACT))
    return hub.cached(DEFAULT, DEFAULT_FILE) or next(filter(None, spares), None)


def is_fallback(name: str | None, path: Path) -> bool:
    return not name and path.name != DEFAULT_FILE


def _fall_back(path: Path, reason: str) -> Path:
    log.warning(
        "%s Practicum uses the compact model %s, and tries for %s again at the next start. "
        "Set PRACTICUM_MODEL to choose a model.",
        reason,
        path.stem,
        DEFAULT,
    )
    return path


def _ready(name: str, folder: Path) -> Path | None:
    if (path := Path(name).expanduser()).is_file():
        if missing := _missing(path):
            raise ModelError(f"{name} is one part of a model. Put {missing[0]} beside it.")
        return path.with_name(parts.names(path.name)[0])
    repository, file = _on_hub(name)
    if file:
        found = [hub.cached(repository, part) for part in parts.names(file)]
        return found[0] if all(found) else None
    path = _kept(repository, folder)
    if path.is_symlink() and len(parts.names(path.readlink().name)) > 1:
        path = path.readlink()  # the other parts lie beside the first, not beside the link
    return None if _missing(path) else path


def _missing(path: Path) -> list[str]:
    return [part for part in parts.names(path.name) if not path.with_name(part).exists()]


def _on_hub(name: str) -> tuple[str, str]:
    """Split a hub name into its repository and its file, if it names one."""
    steps = name.split("/")
    is_hub_name = len(steps) >= 2 and name[0] not in "/.~" and not Path(steps[0]).is_dir()
    if not is_hub_name or (len(steps) == 2) == name.lower().endswith(".gguf"):
        raise ModelError(
            f"There is no model file at {name}. "
            "Set PRACTICUM_MODEL to a GGUF file or a hub name (owner/model), or unset it."
        )
    return "/".join(steps[:2]), "/".join(steps[2:])


def _kept(repository: str, folder: Path) -> Path:
    return folder / f"{repository.replace('/', '--')}.gguf"


def _fetch(name: str, folder: Path) -> Path:
    repository, file = _on_hub(name)
    if file:
        return _fetch_parts(repository, file)
    ready = _kept(repository, folder)
    with FileLock(folder / f"{ready.name}.lock"):
        if not _ready(name, folder):
            ready.unlink(missing_ok=True)  # a link into a hub cache that has been cleared
            _prepare(repository, ready)
    return _ready(name, folder) or ready


def _fetch_parts(repository: str, file: str) -> Path:
    first, *_ = (hub.fetch(repository, part) for part in parts.names(file))
    return first


def _prepare(repository: str, ready: Path) -> None:
    files = hub.listing(repository)
    options = [f for f in files if f.lower().endswith(".gguf") and "mmproj" not in f.lower()]
    if options:
        best = min(options, key=lambda f: ("q4_k_m" not in f.lower(), "q4" not in f.lower(), f))
        ready.symlink_to(_fetch_parts(repository, best))
        return
    from practicum.core.models import convert, local

    if not (wanted := convert.wanted(files)):
        raise ModelError(f"{repository} has no GGUF file. Set PRACTICUM_MODEL to one that has.")
    convert.family(hub.fetch(repository, "config.json").parent)
    source = hub.fetch_folder(repository, wanted)
    log.info("Converting %s for llama.cpp. This happens once and takes a few minutes.", repository)
    local.silence()
    convert.convert(source, ready)

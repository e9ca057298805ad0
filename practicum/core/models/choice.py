"""Finding the model file that a setting names, downloading and converting it if need be."""

import logging
from pathlib import Path

from filelock import FileLock
from huggingface_hub import list_repo_files

from practicum.core.errors import ModelError
from practicum.core.models import hub

log = logging.getLogger(__name__)

DEFAULT = "ggml-org/gemma-3-4b-it-GGUF"
DEFAULT_FILE = "gemma-3-4b-it-Q4_K_M.gguf"
COMPACT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


def model_file(name: str | None, cache: Path) -> Path:
    """Return a GGUF file. Once one is ready, this needs no network."""
    folder = cache / "models"
    folder.mkdir(parents=True, exist_ok=True)
    if name:
        return _named(name, folder)
    if found := hub.cached(DEFAULT, DEFAULT_FILE):
        return found
    refused = folder / "default-refused"
    if not refused.exists():
        try:
            return hub.fetch(DEFAULT, DEFAULT_FILE)
        except hub.RefusedError:
            log.warning(
                "The hub will not serve %s, so Practicum uses the compact model %s (English only). "
                "Set PRACTICUM_MODEL to choose another.",
                DEFAULT,
                COMPACT,
            )
            refused.touch()
    return _named(COMPACT, folder)


def _named(name: str, folder: Path) -> Path:
    path = Path(name).expanduser()
    if path.is_file():
        return path
    parts = name.split("/")
    is_hub_name = len(parts) >= 2 and name[0] not in "/.~" and not Path(parts[0]).is_dir()
    if not is_hub_name or (len(parts) == 2) == name.lower().endswith(".gguf"):
        raise ModelError(
            f"There is no model file at {name}. "
            "Set PRACTICUM_MODEL to a GGUF file or a hub name (owner/model), or unset it."
        )
    if len(parts) > 2:
        return hub.fetch("/".join(parts[:2]), "/".join(parts[2:]))
    ready = folder / f"{'--'.join(parts)}.gguf"
    with FileLock(folder / f"{ready.name}.lock"):
        if not ready.exists():
            ready.unlink(missing_ok=True)  # a link into a hub cache that has been cleared
            _prepare(name, ready)
    return ready


def _prepare(repository: str, ready: Path) -> None:
    try:
        files = list_repo_files(repository)
    except Exception as error:
        raise hub.explain(repository, error) from None
    options = [f for f in files if f.lower().endswith(".gguf") and "mmproj" not in f.lower()]
    if options:
        best = min(options, key=lambda f: ("q4_k_m" not in f.lower(), "q4" not in f.lower(), f))
        ready.symlink_to(hub.fetch(repository, best))
        return
    from practicum.core.models import convert, local

    if not (wanted := convert.wanted(files)):
        raise ModelError(f"{repository} has no GGUF file. Set PRACTICUM_MODEL to one that has.")
    convert.family(hub.fetch(repository, "config.json").parent)
    source = hub.fetch_folder(repository, wanted)
    log.info("Converting %s for llama.cpp. This happens once and takes a few minutes.", repository)
    local.silence()
    convert.convert(source, ready)

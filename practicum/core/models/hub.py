"""Fetching model files from the hub into the user's cache."""

import errno
import logging
import threading
from collections.abc import Sequence
from pathlib import Path

from huggingface_hub import (
    HfApi,
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import HFValidationError

from practicum.core.errors import ModelError

log = logging.getLogger(__name__)

ASKING_SECONDS = 3


class RefusedError(ModelError):
    """The hub answered, and will not serve this model."""


def cached(repository: str, filename: str) -> Path | None:
    found = try_to_load_from_cache(repository, filename)
    return Path(found) if isinstance(found, str) else None


def answers(repository: str, filename: str) -> bool:
    """Say quickly whether the hub can be reached. A refusal is an answer."""
    answered = threading.Event()

    def ask() -> None:
        try:
            get_hf_file_metadata(hf_hub_url(repository, filename), timeout=ASKING_SECONDS)
        except Exception as error:
            if not isinstance(explain(repository, error), RefusedError):
                return
        answered.set()

    # In a thread, because no timeout covers looking up the host's name.
    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(ASKING_SECONDS)
    return answered.is_set()


def listing(repository: str) -> list[str]:
    try:
        return HfApi().list_repo_files(repository)
    except Exception as error:
        raise explain(repository, error) from None


def fetch(repository: str, filename: str) -> Path:
    """Return the file, downloading it with progress unless it is cached."""
    if found := cached(repository, filename):
        return found
    log.info("Downloading %s from %s", filename, repository)
    try:
        return Path(hf_hub_download(repository, filename))
    except Exception as error:
        raise explain(repository, error) from None


def fetch_folder(repository: str, filenames: Sequence[str]) -> Path:
    files = [fetch(repository, filename) for filename in filenames]
    return files[0].parent


def explain(repository: str, error: BaseException) -> ModelError:
    """Turn whatever the hub's client raised into a cause and a remedy."""
    cause: BaseException | None = error
    while cause is not None:
        if getattr(cause, "errno", None) == errno.ENOSPC:
            return ModelError(
                f"The disk filled up while downloading {repository}. Free some space and run again."
            )
        status = getattr(getattr(cause, "response", None), "status_code", None)
        if status in (401, 403, 404) or isinstance(cause, HFValidationError):
            return RefusedError(
                f"The model hub will not serve {repository}. Check the name in PRACTICUM_MODEL, "
                "or set HF_TOKEN if the model is gated."
            )
        cause = cause.__cause__
    return ModelError(
        f"Could not download {repository} ({type(error).__name__}). "
        "Check the connection and run again: finished files are kept."
    )

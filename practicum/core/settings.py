"""Settings, from the environment or `.env`. `docs/operations.md` describes each."""

import io
import os
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from dotenv import dotenv_values
from platformdirs import user_cache_path, user_config_path, user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from practicum.core import logs
from practicum.core.errors import PracticumError
from practicum.core.messages import Incoming, Voice
from practicum.core.textfile import read_text

PLATFORMS = ("telegram", "discord", "terminal")
MODES = ("practice", "reframe", "talk")
SECRETS = (
    "PRACTICUM_REDIS_URL",
    "OPENAI_API_KEY",
    "PRACTICUM_AUDIO_API_KEY",
    "TELEGRAM_BOT_TOKEN",
    "TELEGRAM_WEBHOOK_SECRET",
    "DISCORD_BOT_TOKEN",
)
"""Each may instead be kept in the file that NAME_FILE names."""
MAX_SECRET_BYTES = 10_000

Location = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
Judge = Literal["auto", "trained", "prompted"]
Weight = Annotated[float, Field(ge=0, le=1)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PRACTICUM_", env_ignore_empty=True, extra="ignore"
    )

    home: Location = Field(default_factory=lambda: user_data_path("practicum") / "data")
    key_file: Location = Field(default_factory=lambda: user_config_path("practicum") / "master.key")
    cache: Location = Field(default_factory=lambda: user_cache_path("practicum"))
    redis_url: SecretStr | None = None
    cases: Location | None = None

    model: str | None = None
    llm_url: str | None = Field(None, pattern=r"^https?://\S+$")
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    llm_requests: int = Field(32, ge=1, le=256)
    context_tokens: int = Field(4096, ge=1024)
    prefix_cache_mb: int = Field(3000, ge=0)
    observer: Judge = "auto"
    clinical: Judge = "auto"
    distortion: Judge = "auto"
    selector: Judge = "auto"
    memory: Judge = "auto"

    whisper_model: str = "openai/whisper-small"
    transcription_url: str | None = Field(None, pattern=r"^https?://\S+$")
    transcription_model: str = "whisper-1"
    speech_url: str | None = Field(None, pattern=r"^https?://\S+$")
    speech_model: str = "tts-1"
    audio_api_key: SecretStr | None = None
    voices: Annotated[dict[str, str], NoDecode] = {}

    reframe_candidates: int = Field(5, ge=1, le=20)
    reframe_rounds: int = Field(5, ge=1, le=10)
    reframe_weights: Annotated[tuple[Weight, Weight, Weight], NoDecode] = (0.5, 0.3, 0.2)

    telegram_bot_token: SecretStr | None = Field(None, validation_alias="TELEGRAM_BOT_TOKEN")
    telegram_api_url: str = Field(
        "https://api.telegram.org", validation_alias="TELEGRAM_API_URL", pattern=r"^https?://\S+$"
    )

    telegram_webhook_url: str | None = Field(
        None, validation_alias="TELEGRAM_WEBHOOK_URL", pattern=r"^https?://\S+$"
    )
    telegram_webhook_port: int = Field(
        8443, validation_alias="TELEGRAM_WEBHOOK_PORT", ge=1, le=65535
    )
    telegram_webhook_secret: SecretStr | None = Field(
        None, validation_alias="TELEGRAM_WEBHOOK_SECRET"
    )
    discord_bot_token: SecretStr | None = Field(None, validation_alias="DISCORD_BOT_TOKEN")
    send_limit: bool = True
    listen: str = "127.0.0.1"
    console_url: str | None = Field(None, pattern=r"^https?://\S+$")
    console_port: int = Field(8400, ge=0, le=65535)
    metrics_port: int | None = Field(None, ge=0, le=65535)
    metrics_listen: str = "127.0.0.1"
    log_format: Literal["text", "json"] = "text"

    country: str | None = Field(None, pattern=r"^[A-Za-z]{2}$")
    institution_contact: str | None = Field(None, max_length=300)
    on_call: str | None = Field(None, pattern=r"^(telegram|discord):-?\d+$")
    retention_days: int = Field(365, ge=1)
    minimum_age: int = Field(18, ge=13)
    privacy_url: str | None = None
    modes_off: Annotated[frozenset[str], NoDecode] = frozenset()

    @field_validator("reframe_weights", mode="before")
    @classmethod
    def _read_weights(cls, value: Any) -> Any:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("voices", mode="before")
    @classmethod
    def _read_voices(cls, value: Any) -> dict[str, str]:
        """Read `man=onyx, woman=nova`."""
        if isinstance(value, str):
            pairs = (entry.partition("=") for entry in value.split(",") if entry.strip())
            value = {kind.strip().lower(): name.strip() for kind, _, name in pairs}
        if not all(kind in get_args(Voice) and name for kind, name in value.items()):
            raise ValueError(f"write pairs such as man=onyx, for {', '.join(get_args(Voice))}")
        return dict(value)

    @field_validator("modes_off", mode="before")
    @classmethod
    def _read_switches(cls, value: Any) -> frozenset[str]:
        """Read `talk, discord:reframe` as the platform:mode pairs that are off."""
        entries = value.lower().replace(",", " ").split() if isinstance(value, str) else value
        off = set()
        for entry in entries:
            platform, _, mode = entry.rpartition(":")
            if mode not in MODES or platform not in ("", *PLATFORMS):
                raise ValueError(
                    f"'{entry}' is not a mode, or a platform:mode such as discord:talk"
                )
            off |= {f"{name}:{mode}" for name in ([platform] if platform else PLATFORMS)}
        return frozenset(off)

    def is_off(self, mode: str, message: Incoming) -> bool:
        """Say whether a switch refuses this message. Leaving a mode and deleting always work."""
        is_exit = message.command in ("end", "forget")
        return f"{message.address.platform}:{mode}" in self.modes_off and not is_exit

    def modes_on(self, platform: str) -> list[str]:
        return [mode for mode in MODES if f"{platform}:{mode}" not in self.modes_off]

    @property
    def case_folder(self) -> Path:
        return self.cases or self.home / "cases"


def load() -> Settings:
    """Read the settings. The environment wins over `.env`."""
    file = Path(".env")
    saved = dotenv_values(stream=io.StringIO(read_text(file))) if file.is_file() else {}
    for name, value in saved.items():
        os.environ.setdefault(name.upper(), value or "")
    try:
        settings = Settings(**_secrets_from_files())
    except ValidationError as error:
        found = error.errors()[0]
        name = str(found["loc"][0])
        name = name if name.isupper() else f"PRACTICUM_{name.upper()}"
        raise PracticumError(
            f"{name} is not valid: {found['msg']}. Correct it, or unset it."
        ) from None
    logs.use_format(settings.log_format)
    return settings


def _secrets_from_files() -> dict[str, Any]:
    """A file wins over the plain setting, unless it is empty. Neither enters the environment."""
    found = {}
    for name in SECRETS:
        if file := os.environ.get(f"{name}_FILE"):
            try:
                secret = read_text(Path(file).expanduser(), MAX_SECRET_BYTES).strip()
            except PracticumError:
                # The value goes unsaid: it may be the secret itself, set under the wrong name.
                raise PracticumError(
                    f"{name}_FILE does not name a short text file that this user can read. "
                    "Correct it, or unset it."
                ) from None
            if secret:
                field = name.removeprefix("PRACTICUM_")
                found[name if field == name else field.lower()] = secret
    return found

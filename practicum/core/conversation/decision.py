"""What `decide` returns. Each step makes a new one, and changes nothing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from practicum.core.catalogue import command_buttons, say
from practicum.core.conversation.reading import Reading, State
from practicum.core.effects import Effect
from practicum.core.messages import Mail, Outgoing
from practicum.core.profile import Profile


@dataclass(frozen=True)
class HandToMode:
    """Have a mode deal with this now, with no language model."""

    mail: Mail


@dataclass(frozen=True)
class SendExport:
    pass


Step = Effect | HandToMode | SendExport


@dataclass(frozen=True)
class Decision:
    profile: Profile
    messages: tuple[Outgoing, ...] = ()
    effects: tuple[Step, ...] = ()

    @property
    def language(self) -> str:
        return self.profile.language

    def change(self, **fields: object) -> "Decision":
        return replace(self, profile=self.profile.model_copy(update=fields))

    def attend(self, **fields: object) -> "Decision":
        return self.change(attention=self.profile.attention.model_copy(update=fields))

    def send(self, *messages: Outgoing) -> "Decision":
        return replace(self, messages=(*self.messages, *messages))

    def tell(
        self, key: str, *commands: str, quote: str | None = None, **values: object
    ) -> "Decision":
        buttons = command_buttons(self.language, *commands)
        text = say(key, self.language, **values)
        return self.send(Outgoing(text=text, buttons=buttons, quote=quote))

    def do(self, *effects: Step) -> "Decision":
        return replace(self, effects=(*self.effects, *effects))


Rule = Callable[[Reading, State, Decision], Decision]

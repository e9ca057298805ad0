"""Writes that happen together, only if what was read still holds, in one round trip."""

from collections.abc import Sequence
from typing import Any

from redis import Redis

Command = Sequence[Any]

# WATCH would do, except that renewing a lease would abort every commit that depends on it.
_SCRIPT = """
local at, active = 1, true
while at <= #ARGV do
  local kind, expected, last = ARGV[at], ARGV[at + 1], at + 2 + tonumber(ARGV[at + 2])
  if kind == 'then' then
    if active then redis.call(unpack(ARGV, at + 3, last)) end
  else
    local result = redis.call(unpack(ARGV, at + 3, last))
    if type(result) == 'number' then result = string.format('%d', result) end
    local holds = (result or '') == expected
    if kind == 'require' and not holds then return 0 end
    active = kind == 'require' or kind == 'do' or holds == (kind == 'if')
  end
  at = last + 1
end
return 1
"""


class Transaction:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._guards: list[Any] = []
        self._steps: list[Any] = []

    def require(self, command: Command, expected: object) -> None:
        """Write nothing at all unless the command answers this. None stands for no answer."""
        self._guards += ["require", "" if expected is None else expected, len(command), *command]

    def do(self, *command: Any) -> None:
        self._steps += ["do", "", len(command), *command]

    def do_all(self, commands: Sequence[Command]) -> None:
        for command in commands:
            self.do(*command)

    def when(
        self, test: Command, expected: object, commands: Sequence[Command], *, negate: bool = False
    ) -> None:
        """Run the commands if, at this point of the transaction, `test` answers as expected."""
        self._steps += ["unless" if negate else "if", expected, len(test), *test]
        for command in commands:
            self._steps += ["then", "", len(command), *command]

    def commit(self) -> bool:
        if not self._steps:
            return True
        return bool(self._redis.register_script(_SCRIPT)(args=[*self._guards, *self._steps]))

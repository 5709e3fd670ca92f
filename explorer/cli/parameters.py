"""Stand-ins for typer's annotations, so that a command with nothing to parse need not import it."""

from typing import Any


class Parameter:
    """Holds what typer's function of the same name is to be called with."""

    def __init__(self, *flags: str, **settings: Any) -> None:
        self.flags, self.settings = flags, settings


class Argument(Parameter):
    pass


class Option(Parameter):
    pass

"""An action as the slash command that a player would type."""

_OPTIONS = {"buy": "tile", "swap": "tiles", "pick": "privilege"}


def command_for(action):
    command, _, rest = str(action).partition(" ")
    return command, {_OPTIONS.get(command, "contracts"): rest} if rest else {}

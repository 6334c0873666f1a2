import ast
import re
from pathlib import Path

import bot
from engine.model import errors
from renderers.text.words import words_in


def with_options(commands):
    for command in commands:
        yield command
        yield from with_options(command.get("options", []))


async def test_every_command_option_and_choice_is_in_polish(club):
    everything = list(with_options(club.discord.commands))
    assert {"podróż", "gra", "żeton"} <= {each["name_localizations"]["pl"] for each in everything}
    for each in everything:
        assert each["description_localizations"]["pl"] != each["description"]
        assert all(choice["name_localizations"]["pl"] for choice in each.get("choices", []))
    assert [each["name"] for each in everything if each.get("required")] == ["tile"]


async def test_commands_are_registered_only_when_they_change(club):
    def registrations():
        return sum(n for call, n in club.discord.calls.items() if call.startswith("PUT"))

    await club.restart()
    assert registrations() == 1
    club.sql("UPDATE facts SET value = 'older' WHERE name = 'commands'")
    await club.restart()
    assert registrations() == 2


async def test_public_messages_use_the_tables_language_and_private_ones_the_readers(club):
    club.ola.locale = "pl"
    board = await club.deal()
    assert board.labels == ["Graj", "Moja ręka", "Zasady"]
    assert "Podróż" in (await club.ola.press(board, "Graj")).labels
    assert "Your contracts" in (await club.jan.press(board, "Moja ręka")).content
    assert "Twoje kontrakty" in club.ola.dm.last.content
    assert "Your contracts" in club.jan.dm.last.content
    await club.jan.slash(club.channel, "settings", language="pl")
    assert "To nie twoja tura" in (await club.jan.slash(club.channel, "tax")).content


def keys_in_the_source():
    for file in Path(bot.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield from re.findall(r"^(?:ui|post|refusal|demo)-[a-z-]*[a-z]$", node.value)
            elif isinstance(node, ast.Call) and node.args:
                called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                first = node.args[0]
                branches = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                prefix = {"Refusal": "refusal", "notice": "post"}.get(called)
                named = [each.value for each in branches if isinstance(each, ast.Constant)]
                yield from (f"{prefix}-{name}" for name in named if prefix)


def test_every_message_that_the_code_names_exists():
    keys = {*keys_in_the_source()}
    keys |= {f"refusal-{kind.__name__}" for kind in errors.IllegalAction.__subclasses__()}
    assert {"ui-play", "refusal-stale", "post-parked", "refusal-InnClosed"} <= keys
    assert [key for key in keys if not words_in("en").has(key)] == []

"""All that this release offers to people and programs, one fact a line.

At a release, keep it: ``python -m tests.offered > tests/data/offered/release-N.txt``.
"""

import asyncio
import inspect
import re
from pathlib import Path

import typer

import engine
from bot.cli import build_app
from bot.client import TraktyBot
from bot.runtime import Config
from bot.ui.features import declare_all
from bot.ui.interactions.buttons import ANSWERED
from bot.ui.interactions.slash import Translator
from bot.ui.routes.route import GO

ROOT = Path(__file__).parents[1]


def _command_facts(entry, path=()):
    path = (*path, entry["name"])
    line = f"slash {' '.join(path)}"
    yield f"{line} | type {entry['type']} | pl {entry['name_localizations']['pl']}"
    if entry["type"] > 2 and not entry.get("required"):
        yield f"{line} | optional"
    for choice in entry.get("choices", []):
        yield f"{line} | choice {choice['value']}"
    for option in entry.get("options", []):
        yield from _command_facts(option, path)


async def _slash_commands():
    tree = TraktyBot(Config(Path("unused"))).tree
    payloads = [await c.get_translated_payload(tree, Translator()) for c in tree.get_commands()]
    return [fact for payload in payloads for fact in _command_facts(payload)]


def routes():
    declare_all()
    return [GO, *(route for route, _ in ANSWERED.values())]


def _buttons():
    return [f"button {route.pattern.pattern}" for route in routes()]


def _command_line():
    for name, command in typer.main.get_command(build_app()).commands.items():
        yield f"trakty {name}"
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        yield from (f"trakty {name} | argument {n}" for n, _ in enumerate(arguments, 1))
        for option in (each for each in command.params if each not in arguments):
            yield from (f"trakty {name} {flag}" for flag in option.opts + option.secondary_opts)


def _python_api():
    for name in engine.__all__:
        yield f"engine.{name}"
        thing = getattr(engine, name)
        if inspect.isfunction(thing) or name in ("Record", "Deal", "Components", "Position"):
            for place, each in enumerate(inspect.signature(thing).parameters.values()):
                how = f"place {place}" if each.kind < each.VAR_POSITIONAL else each.kind.name
                yield f"engine.{name} | {each.name} | {how}"
                if each.default is not each.empty:
                    yield f"engine.{name} | {each.name} | optional"


def _hosting():
    def found(pattern, name):
        return re.findall(pattern, (ROOT / name).read_text("utf-8"), re.MULTILINE)

    yield from (f"setting {name}" for name in found(r"^(\w+)=", ".env.example"))
    yield from (f"make {name}" for name in found(r"^([a-z-]+):", "Makefile"))


async def offered():
    return [*await _slash_commands(), *_buttons(), *_command_line(), *_python_api(), *_hosting()]


if __name__ == "__main__":
    print("\n".join(sorted(asyncio.run(offered()))))

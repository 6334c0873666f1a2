"""What the bot offers and the manual shows. ``tests/promised.txt`` pins it.

After showing something new in the manual, add the line that `test_promises.py` asks for.
"""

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
from bot.ui.routes.route import GO

ROOT = Path(__file__).parents[1]
_PAGES = [ROOT / "README.md", ROOT / ".env.example", *ROOT.glob("docs/*.md")]
_FOR_DEVELOPERS = ("architecture.md", "translating.md", "performance.md", "credits.md")


def promised():
    lines = (ROOT / "tests" / "promised.txt").read_text("utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def routes():
    declare_all()
    return [GO, *(route for route, _ in ANSWERED.values())]


def shown_in_the_manual():
    """Whatever is offered and named in a user's page. An option counts on its command's page."""
    pages = [page.read_text("utf-8") for page in _PAGES if page.name not in _FOR_DEVELOPERS]
    offered = [*_slash_commands(), *_command_line(), *_python_api(), *_hosting()]
    return {
        line
        for line, *patterns in offered
        if any(all(re.search(each, page) for each in patterns) for page in pages)
    }


def _word(text):
    return rf"(?<![\w/-]){re.escape(text)}(?![\w-])"


def _slash_commands():
    for command in TraktyBot(Config(Path("unused"))).tree.walk_commands():
        name = f"/{command.qualified_name}"
        if hasattr(command, "parameters"):
            yield name, _word(name)
            for option in (each.display_name for each in command.parameters):
                yield f"{name} {option}", _word(name), rf"`{option}`|\b{option}:"


def _command_line():
    for command_name, command in typer.main.get_command(build_app()).commands.items():
        name = f"trakty {command_name}"
        yield name, rf"\b{name}\b"
        for flag in (flag for each in command.params for flag in each.opts if flag[0] == "-"):
            yield f"{name} {flag}", rf"\b{name}\b", _word(flag)


def _python_api():
    for name in engine.__all__:
        yield f"engine.{name}", _word(name), r"\bimport engine\b"
        if inspect.isfunction(thing := getattr(engine, name)):
            for place, each in enumerate(inspect.signature(thing).parameters.values(), 1):
                how = f"argument {place}" if each.kind < each.VAR_POSITIONAL else "keyword"
                optional = "" if each.default is each.empty else ", optional"
                line = f"engine.{name}: {each.name} ({how}{optional})"
                yield line, _word(name), r"\bimport engine\b"


def _hosting():
    def found(pattern, name):
        return re.findall(pattern, (ROOT / name).read_text("utf-8"), re.MULTILINE)

    yield from ((name, name) for name in found(r"^(\w+)=", ".env.example"))
    yield from ((f"make {n}", _word(f"make {n}")) for n in found(r"^([a-z-]+):", "Makefile"))

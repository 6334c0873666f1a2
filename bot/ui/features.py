"""Finding every command, button and kind of post. Each declares itself when it is imported."""

from importlib import import_module
from pkgutil import walk_packages

from bot.ui.interactions import handlers
from bot.ui.outbox import posts


def declare_all() -> None:
    for package in (handlers, posts):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)

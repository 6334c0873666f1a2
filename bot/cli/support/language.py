"""The ``--lang`` option."""

from typing import Annotated, TypeAlias

import typer
from babel import default_locale

from renderers.text.words import language_for, languages

Language: TypeAlias = Annotated[
    str | None, typer.Option(help=f"One of: {', '.join(languages())}. By default this computer's.")
]


def chosen_language(typed: str | None) -> str:
    if typed is None:
        return language_for((default_locale("LC_MESSAGES") or "").replace("_", "-"))
    for language in languages():
        if language.lower() == typed.strip().lower():
            return language
    raise typer.BadParameter(f"choose from {', '.join(languages())}", param_hint="--lang")

"""Every language says everything, in every Fluent file."""

import re
import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import renderers
from renderers.text import words as words_module
from renderers.text.words import DEFAULT_LANGUAGE, Words, language_for, languages, words_in

LOCALES = Path(renderers.__file__).parent / "locales"


class Uses(Visitor):
    def __init__(self, pattern):
        self.variables, self.references = set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


@cache
def parsed(text):
    return parse(text).body


@cache
def uses_in(pattern):
    return Uses(pattern)


def entries(folder):
    return [entry for file in folder.glob("*.ftl") for entry in parsed(file.read_text("utf-8"))]


def variables_by_key(folder):
    """Each message and attribute, with the variables that it or those it quotes use."""
    uses = {}
    for message in (entry for entry in entries(folder) if isinstance(entry, ast.Message)):
        if message.value:
            uses[message.id.name] = uses_in(message.value)
        for attribute in message.attributes:
            uses[f"{message.id.name}.{attribute.id.name}"] = uses_in(attribute.value)

    def variables(key):
        return uses[key].variables.union(*map(variables, uses[key].references))

    return {key: variables(key) for key in uses}


def faults(folder):
    found = entries(folder)
    problems = [f"syntax: {entry.content}" for entry in found if isinstance(entry, ast.Junk)]
    messages = [entry for entry in found if isinstance(entry, ast.Message)]
    ids = Counter(message.id.name for message in messages)
    ids.update(f"{each.id.name}.{part.id.name}" for each in messages for part in each.attributes)
    problems += [f"defined twice: {name}" for name, count in ids.items() if count > 1]
    wanted, given = variables_by_key(LOCALES / DEFAULT_LANGUAGE), variables_by_key(folder)
    for key in sorted(wanted.keys() | given.keys()):
        if key not in given or key not in wanted:
            problems.append(f"{'missing' if key in wanted else 'unknown'}: {key}")
        elif given[key] != wanted[key]:
            problems.append(f"variables: {key} has {sorted(given[key])}, not {sorted(wanted[key])}")
    return problems


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_matches_the_english_one(language):
    assert faults(LOCALES / language) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("name-camel = Camel", "", "missing: name-camel"),
        ("    .to = to the Inn\n", "", "missing: name-place-0.to"),
        ("{ $first } and", "this and", "variables: name-list"),
        ("name-mule = Mule", "name-mule = Mule\nname-mule = Mule", "defined twice: name-mule"),
        ("    .to = to the Inn\n", "    .to = to the Inn\n" * 2, "defined twice: name-place-0.to"),
        ("name-mule = Mule", "name-mule = Mule\n    *starred", "syntax"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, old, new, fault):
    folder = shutil.copytree(LOCALES / "en", tmp_path / "xx")
    file = folder / "names.ftl"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    assert any(problem.startswith(fault) for problem in faults(folder))


@pytest.mark.parametrize("language", languages())
def test_every_message_formats(language):
    words = words_in(language)
    for key, variables in variables_by_key(LOCALES / language).items():
        for number in (0, 1, 2, 5):
            assert isinstance(words(key, **dict.fromkeys(variables, number)), str)


def test_a_new_language_is_a_folder_and_falls_back_to_english(tmp_path, monkeypatch):
    words_in(DEFAULT_LANGUAGE)
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / "names.ftl").write_text("name-camel = Kamel\n", "utf-8")
    monkeypatch.setattr(words_module, "_LOCALES", tmp_path)
    german = Words("de")
    assert languages.__wrapped__() == ("de",)
    assert (german("name-camel"), german("name-mule")) == ("Kamel", "Mule")


@pytest.mark.parametrize(
    ("locale", "language"), [("pl", "pl"), ("en-GB", "en"), ("xx", "en"), (None, "en")]
)
def test_a_locale_finds_its_catalogue(locale, language):
    assert language_for(locale) == language


def test_every_message_that_the_source_names_is_in_the_catalogue():
    root = LOCALES.parents[1]
    files = [file for package in ("bot", "renderers") for file in (root / package).rglob("*.py")]
    source = "\n".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r"""words\(\s*["']([a-z0-9_.-]+)["']""", source))
    named |= {f"refusal-{key}" for key in re.findall(r'Refusal\(\s*"([a-z.-]+)"', source)}
    assert len(named) > 300
    assert {key for key in named if not words_in(DEFAULT_LANGUAGE).has(key)} == set()

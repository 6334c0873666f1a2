"""What Discord refuses in a message or a command, from its API documentation."""

import re
import unicodedata

_BUTTON, _MENU_OF_TEXTS = 2, 3


def _length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _sized(what, text, most):
    if not 1 <= _length(text) <= most:
        yield f"{what} has {_length(text)} characters: {text!r}"


def message_faults(body, files):
    if body.get("content") or not files:
        yield from _sized("content", body.get("content") or "", 2000)
    yield from _sized("nonce", body.get("nonce") or "-", 25)
    if sum(name.endswith((".png", ".gif")) for name, _, _ in files) > 1:
        yield "two pictures in one message are cropped to squares"
    for name, data, alt in files:
        if name.endswith(".png"):
            yield from _sized("alt text", alt or "", 1024)
        if len(data) > 10 * 2**20:
            yield f"{name} is too large"
    rows = [row["components"] for row in body.get("components") or []]
    ids = [item["custom_id"] for row in rows for item in row]
    if len(rows) > 5 or any(not 1 <= len(row) <= 5 for row in rows) or len(set(ids)) < len(ids):
        yield f"the components do not fit, or repeat an id: {ids}"
    for row in rows:
        for item in row:
            yield from _component_faults(item)


def _component_faults(item):
    yield from _sized("custom id", item["custom_id"], 100)
    if item["type"] == _BUTTON:
        yield from _sized("label", item["label"], 80)
        return
    yield from _sized("placeholder", item["placeholder"], 150)
    if item["type"] != _MENU_OF_TEXTS:
        return
    values = [option["value"] for option in item["options"]]
    if not 1 <= len(values) <= 25 or len(set(values)) < len(values):
        yield f"a menu has no options, too many, or one twice: {values}"
    for option in item["options"]:
        for key in ("label", "value", "description"):
            yield from _sized(key, option.get(key, "-"), 100)


def thread_faults(body):
    yield from _sized("a thread's name", body["name"], 100)


def choice_faults(choices):
    if len(choices) > 25:
        yield f"{len(choices)} choices"
    for choice in choices:
        for text in (choice["name"], str(choice["value"]), *_localised(choice, "name")):
            yield from _sized("choice", text, 100)


def _localised(item, key):
    return (item.get(f"{key}_localizations") or {}).values()


def command_faults(commands):
    for language in (None, "pl"):
        names = [(c.get("name_localizations") or {}).get(language, c["name"]) for c in commands]
        if len(set(names)) < len(names):
            yield f"names repeat: {names}"
    for command in commands:
        for name in (command["name"], *_localised(command, "name")):
            usual = unicodedata.normalize("NFC", name.lower())
            if name != usual or not re.fullmatch(r"[-\w]{1,32}", name):
                yield f"a bad name: {name!r}"
        for text in (command["description"], *_localised(command, "description")):
            yield from _sized("description", text, 100)
        yield from choice_faults(command.get("choices", []))
        yield from command_faults(command.get("options", []))

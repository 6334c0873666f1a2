"""A phone may send an autocompleted option's label. This holds every command to accepting it."""

import pytest

from bot.ui.interactions.slash import slash
from bot.ui.screens.screen import Screen
from engine.model.privileges import SWAP


def autocompleted(commands, path=()):
    for each in commands:
        if each.get("autocomplete"):
            yield " ".join(path), each["name"]
        yield from autocompleted(each.get("options", []), (*path, each["name"]))


async def places_with_choices(club):
    """Between them, they give every autocomplete something to offer."""
    lobby, draft = club.discord.add_channel("lobby " + "ż" * 94), club.discord.add_channel("draft")
    await club.deal()
    await club.arrange(steps=1, coins=9, tiles="honey2 nuts2 wood2 cloth2 " * 3, privilege=SWAP)
    await club.deal(club.jan, club.ola, channel=draft, privileges=True)
    await club.ola.slash(lobby, "game new")
    await club.jan.slash(lobby, "game join")
    await club.ola.slash(lobby, "game add-computer")
    return club.channel, lobby, draft


@pytest.mark.parametrize("locale", ["en-GB", "pl"])
async def test_every_label_offered_reaches_its_command_as_its_value(club, monkeypatch, locale):
    ola, received = club.ola, {}
    ola.locale, ola.moderator, ola.manager = locale, True, True
    channels = await places_with_choices(club)

    async def note(_, *_subject, **given):
        received.update(given)
        return Screen("noted")

    for declared in slash._declared:
        monkeypatch.setattr(declared, "handler", note)
    for command, option in autocompleted(club.discord.commands):
        offered = 0
        for channel in channels:
            choices = await ola.complete(channel, command, option)
            for choice in choices[:3] + choices[3:][-1:]:
                await ola.slash(channel, command, **{option: choice["name"]})
                alike = [each["value"] for each in choices if each["name"] == choice["name"]]
                assert received.pop(option) in alike, f"/{command} {option}: {choice['name']}"
                offered += 1
            if offered:
                break
        assert offered, f"/{command} {option} offered nothing: add a place where it does"


async def test_a_label_with_a_time_in_it_is_still_good_later(club):
    (choice,) = await club.ola.complete(club.channel, "settings", "time_zone", "Kraków")
    assert choice["name"] == "13:00 · Warsaw (Europe/Warsaw)"
    await club.wait(600)
    answer = await club.ola.slash(club.channel, "settings", time_zone=choice["name"])
    assert "`Europe/Warsaw`" in answer.content

"""The panel's forms, and the ways from it to elsewhere and back."""

import pytest


def places(panel):
    """Each button's purpose, where it stands."""
    rows = [
        [each["custom_id"].split(":") for each in row["components"]] for row in panel.components
    ]
    return [[(id_[0], id_[3:4] and id_[3].partition("-")[0]) for id_ in row] for row in rows]


@pytest.mark.parametrize("steps", [0, 7, 12, 13, 14])
@pytest.mark.parametrize("privilege", [None, "free_travel", "swap"])
async def test_buttons_keep_their_places_through_a_turn(club, steps, privilege):
    club.without_pictures()
    await club.deal(hints=True)
    await club.arrange(steps=steps, privilege=privilege, hand="c01 c02 c03", tiles="honey2")
    panel = await club.ola.slash(club.channel, "play")
    first = places(panel)
    for order in ("Travel", "Travel", "Fulfil", "Tax"):
        if any(label.startswith(order) for label in panel.labels):
            assert places(await club.ola.press(panel, order)) == first
    assert "End turn" in panel.labels


async def test_the_text_confirms_a_press_without_the_picture(club):
    panel = await club.ola.press(await club.ola.press(await club.deal(), "Play"), "Travel")
    lines = ["✔ You travel to the Black Mill.", "**One action left** in round 1."]
    assert panel.content.splitlines()[1:3] == lines
    assert [name for name, *_ in panel.files] == ["turn-game1.png"]
    assert "Your contracts" not in panel.content


@pytest.mark.parametrize("why", ["setting", "permission"])
async def test_the_whole_panel_can_be_text(club, why):
    await club.deal()
    if why == "setting":
        await club.bot.runtime.store.people.remember(club.ola.id, text_panel=True)
    else:
        club.without_pictures()
    panel = await club.ola.slash(club.channel, "travel")
    assert panel.files == []
    assert all(part in panel.content for part in ("Your contracts", "Lacks", "You are here. Black"))
    assert {"1 gem for 2 coins", "Travel to Waterside"} <= set(panel.labels)


@pytest.mark.parametrize("look", ["Board", "Rivals", "More"])
async def test_each_look_leads_back_to_the_turn_as_it_was(club, look):
    await club.deal()
    panel = await club.ola.slash(club.channel, "travel")
    before = panel.content, panel.labels
    await club.ola.press(panel, look)
    if look == "More":
        await club.ola.press(panel, "Rules")
        await club.ola.press(panel, "More rules", "markets")
    assert panel.content != before[0]
    await club.ola.press(panel, "Back")
    assert (panel.content, panel.labels) == before


async def test_next_game_opens_each_game_that_waits(club):
    channels = [club.channel, *(club.discord.add_channel(name) for name in ("two", "three"))]
    for channel in channels:
        await club.deal(channel=channel)
    panel = await club.ola.slash(club.channel, "play")
    for waiting in (2, 1, 0):
        for label in ("Tax", "Tax", "End turn"):
            await club.ola.press(panel, label)
        onward = [label for label in panel.labels if label.startswith("Next game")]
        assert onward == [f"Next game ({waiting})"] * bool(waiting)
        if waiting:
            assert "<#" in (await club.ola.press(panel, "Next game")).content
    assert [(await club.game(channel)).table.turns for channel in channels] == [1, 1, 1]


async def test_in_a_dm_an_action_is_made_once_its_game_is_chosen(club):
    ola, second = club.ola, club.discord.add_channel("second")
    for channel in (club.channel, second):
        await club.deal(channel=channel)
        await ola.slash(channel, "travel")
    question = await ola.slash(ola.dm, "buy", tile="0")
    await ola.press(question, "Choose a game", question.controls[0]["options"][1]["value"])
    assert (await club.draft(), await club.draft(second)) == (["travel"], ["travel", "buy 0"])


@pytest.mark.parametrize("command", ["play", "tax", "plan", "hint"])
async def test_a_parked_game_does_not_claim_that_a_computer_plays(club, command):
    await club.deal(club.ola, computers=["easy"])
    await club.ola.slash(club.channel, "away", until="2027-03-20", meanwhile="computer")
    assert (await club.game()).table.parked
    panel = await club.ola.slash(club.channel, command)
    assert ("computer" in panel.content, panel.labels) == (False, ["Take my seat back"])


async def test_a_menu_keeps_the_picture_above_it(club):
    await club.deal()
    panel = await club.ola.slash(club.channel, "play")
    picture = list(panel.files)
    await club.ola.press(panel, "Discard")
    assert (panel.control("Contracts to discard")["type"], panel.files) == (3, picture)


async def test_the_text_panel_and_the_alt_text_say_all_that_the_picture_does(club):
    await club.deal(decrees=True)
    await club.arrange(steps=2, hand="c01 c02 c03", markets={2: "honey2 - - -"})
    alt = (await club.ola.slash(club.channel, "play")).files[0][2]
    await club.ola.slash(club.channel, "settings", text_panel=True)
    for text in (alt, (await club.ola.slash(club.channel, "play")).content):
        facts = "🐫 You: 0 🔶, Waterside", "🫏 Jan: 0 🔶, Inn", "at the Inn: 7", "Open decree"
        assert [fact for fact in facts if fact not in text] == []
        assert "Waterside: 2 honey for free (completes a contract)" in text
        assert ("Camp:" in text, "Old Oak:" in text, "3 coins" in text) == (True, True, True)


async def test_the_hand_dm_can_be_stopped_from_itself(club):
    await club.deal()
    await club.jan.press(club.jan.dm.last, "Stop these DMs")
    await club.deal(channel=club.discord.add_channel())
    assert len(club.jan.dm.messages) == 1


async def test_a_rival_who_is_called_you_goes_by_their_merchant(club):
    club.without_pictures()
    await club.deal(club.ola, club.discord.add_user("you"))
    assert "🐫 You: 0 🔶, Inn; 🫏 Donkey: 0" in (await club.ola.slash(club.channel, "play")).content


async def test_rivals_tells_every_rivals_turn_before_any_market(club):
    rivals = [club.discord.add_user(f"Rival {n}") for n in range(5)]
    await club.deal(club.ola, *rivals)
    for _ in range(18):
        await club.direct_turn("game1")
    await club.settle()
    look = await club.ola.press(await club.ola.slash(club.channel, "play"), "Rivals")
    assert [each.name in look.content for each in rivals] == [True] * 5

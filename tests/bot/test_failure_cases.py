"""Faults that other game hosts have shipped. Each kind is prevented, and pinned here."""

import json
from dataclasses import replace

import pytest

from bot.tables.model.limits import DAY, HOUR, MINUTE
from engine import default_components, read_record, write_record
from engine.payment.payments import ways_to_pay
from engine.rules.deal import commitment
from renderers.text.words import words_in
from tests.kit import CARDS

STALE = words_in("en")("refusal-stale")


def everything_in(message):
    if not hasattr(message, "content"):
        return message
    return message.content, message.components, message.files, message.pinged, message.flags


async def test_a_doubled_action_has_one_effect(club):
    panel = await club.ola.press(await club.deal(), "Play")
    first, second = club.ola.press(panel, "Tax"), club.ola.press(panel, "Tax")
    await first
    assert await club.draft() == ["tax"]
    assert "One action left" in (await second).content
    assert panel.private
    await club.ola.press(panel, "Tax")
    assert await club.draft() == ["tax", "tax"]


async def test_a_doubled_start_deals_once_and_a_doubled_end_ends_one_turn(club):
    await club.ola.slash(club.channel, "game new")
    lobby = club.channel.last
    await club.ola.press(lobby, "Add computer")
    presses = club.ola.press(lobby, "Start"), club.ola.press(lobby, "Start")
    (panel,) = [m for press in presses if (m := await press) and "already started" in m.content]
    assert sum("The game begins" in message.content for message in club.channel.messages) == 1
    await club.ola.press(panel, "Tax")
    await club.ola.press(panel, "Tax")
    club.ola.press(panel, "End turn")
    await club.ola.press(panel, "End turn")
    assert club.sql("SELECT count(*) FROM turns") == [(2,)]


async def test_two_people_on_the_last_seat(club):
    await club.ola.slash(club.channel, "game new")
    for _ in range(4):
        await club.ola.slash(club.channel, "game add-computer")
    presses = [p.press(club.channel.last, "Join") for p in (club.jan, club.discord.add_user("Ewa"))]
    answers = [await press for press in presses]
    assert sum(bool(each and "All six seats" in each.content) for each in answers) == 1
    assert len((await club.game()).table.seats) == 6


async def test_after_a_restart_the_open_panel_works_and_an_older_one_does_not(club):
    board = await club.deal()
    old = await club.ola.press(board, "Play")
    await club.idle_turn(club.ola)
    await club.idle_turn(club.jan)
    panel = await club.ola.press(await club.ola.press(board, "Play"), "Travel")
    await club.restart()
    await club.ola.press(panel, "Tax")
    await club.ola.press(old, "Tax")
    assert await club.draft() == ["travel", "tax"]
    assert STALE in old.content
    assert "End turn" in old.labels


@pytest.mark.parametrize("closed_at_the_deal", [True, False])
async def test_closed_dms_stop_nothing_and_are_mentioned_once(club, closed_at_the_deal):
    ola = club.ola
    ola.dm.locked = closed_at_the_deal
    board = await club.deal()
    ola.dm.locked = True
    answers = []
    for _ in range(3):
        for command, options in (("discard", {"contracts": "1"}), ("tax", {}), ("end", {})):
            answers.append(await ola.slash(club.channel, command, **options))
        await club.idle_turn(club.jan)
    assert sum("DMs are closed" in answer.content for answer in answers) == 1
    assert not any("DMs" in message.content for message in club.channel.messages)
    assert "Your contracts" in (await ola.press(board, "My hand")).content
    assert club.discord.calls[f"POST /channels/{ola.dm.id}/messages"] == 2 - closed_at_the_deal


async def test_a_rival_and_an_onlooker_cannot_tell_two_games_apart_by_their_secrets(club):
    ola, jan, here, guest = club.ola, club.jan, club.channel, club.discord.add_user("Guest")
    board = await club.deal()
    ((original,),) = club.sql("SELECT record FROM deals")
    ((state,),) = club.sql("SELECT state FROM games")
    record = read_record(original)
    deck = record.deal.deck  # Ola's hand is the first three cards, and Jan's the next three.
    deal = record.deal._replace(deck=(*deck[-3:], *deck[3:6], *deck[-4:5:-1], *deck[:3]))
    other = write_record(replace(record, deal=deal._replace(bag=deal.bag[::-1], salt="other")))

    async def observed(secrets, draft):
        club.sql("UPDATE deals SET record = ?", secrets)
        club.sql("UPDATE games SET state = ?, snapshot = NULL, snapshot_turn = 0", state)
        club.sql("DELETE FROM turns")
        for command, options in draft:
            await ola.slash(here, command, **options)
        seen = []
        for person in (jan, guest):
            commands = "play", "hand", "board", "game log", "games", "tax", "undo", "game export"
            replies = [await person.slash(here, command) for command in commands]
            replies.append(await person.slash(here, "board", text=True))
            replies.append(await person.slash(here, "discard", contracts=deck[0].id))
            replies.append(await person.complete(here, "discard", "contracts"))
            for forged in ("my-data", "do:game1:1.0:tax", "menu:game1:1.1:discard:0", "hint:game1"):
                replies.append(await person.forge(board, forged))
            seen += map(everything_in, replies)
        for _ in draft:
            await ola.slash(here, "undo")
        await club.idle_turn(ola)
        return [*seen, everything_in(here.last)]

    assert commitment("test") in board.content
    assert await observed(original, []) == await observed(
        other, [("discard", {"contracts": "1"}), ("travel", {})]
    )


async def test_undo_after_the_turn_has_ended_is_refused_with_the_reason(club):
    await club.deal()
    await club.idle_turn(club.ola)
    assert "public and final" in (await club.ola.slash(club.channel, "undo")).content
    assert (await club.game()).table.turns == 1


async def test_the_host_and_mover_has_left_the_server(club):
    await club.deal()
    club.channel.guild.members.remove(club.ola.id)
    assert len((await club.jan.slash(club.channel, "board")).files) == 1
    assert "has taken the seat" in (await club.jan.slash(club.channel, "game replace")).content
    game = await club.game()
    assert game.waits_for == game.table.host_id == club.jan.id


@pytest.mark.parametrize("way_out", ["move", "cancel"])
async def test_the_board_message_is_deleted_and_then_the_channel(club, way_out):
    busy, free = club.discord.add_channel("busy"), club.discord.add_channel("free")
    ewa = club.discord.add_user("Ewa")
    await club.deal()
    await club.deal(ewa, club.jan, channel=busy)
    club.channel.messages.clear()
    assert len((await club.jan.slash(club.channel, "board")).files) == 1
    club.discord.delete_channel(club.channel)
    await club.idle_turn(ewa, busy)
    assert busy.last.pinged == (club.jan.id,)
    answer = await club.ola.slash(free, f"game {way_out}")
    if way_out == "move":
        assert (free.last.pinged, len(free.last.files)) == ((club.ola.id,), 1)
        await club.idle_turn(club.ola, free)
    else:
        await club.ola.press(answer, "Cancel the game")
        assert (await club.game()).table.status == "cancelled"


async def test_six_awkward_names_can_be_told_apart_and_ping_nobody(club):
    awkward = ["Zażółć gęślą jaźń Żółćżółćżółćż"] * 2 + ["🎲" * 32, "商" * 32, "ش" * 32]
    people = [club.discord.add_user(name) for name in [*awkward, "@everyone **<@1> [a](http://b)`"]]
    board = await club.deal(*people)
    order = board.content.splitlines()[0].partition(": ")[2].split(", ")
    assert len(set(order)) == 6
    assert "@everyone" not in board.content
    assert "<@1>" not in board.content
    assert len(board.files) == 1


@pytest.mark.parametrize("locale", ["en-GB", "pl"])
async def test_thirty_tiles_and_six_contracts_leave_every_payment_reachable(club, locale):
    club.ola.locale, words = locale, words_in(locale)
    await club.deal()
    hand = sorted(CARDS.values(), key=lambda card: (-card.any_goods, -sum(card.goods)))
    hand = sorted([hand[0], *[card for card in hand if not card.any_goods][:5]])
    kinds = [f"{good}{n}" for good in ("honey", "nuts", "wood", "cloth") for n in (1, 2, 3)]
    tiles = [*kinds, *kinds, *["gem1", "gem2", "amber1"] * 2]
    ids = " ".join(card.id for card in hand)
    await club.arrange(steps=1, privilege="big_hand", hand=ids, tiles=" ".join(tiles))
    assert len(await club.ola.complete(club.channel, "fulfil", "contracts")) == 25
    assert len(await club.ola.complete(club.channel, "discard", "contracts")) == 25
    number, card = max(enumerate(hand), key=lambda pair: pair[1].any_goods)
    panel = await club.ola.slash(club.channel, "fulfil")
    while f"pay-{number}" not in [o["value"] for o in panel.controls[1]["options"]]:
        await club.ola.press(panel, words("ui-next"))
    await club.ola.press(panel, words("ui-choose-own-payment"), f"pay-{number}")
    labels = [option["label"] for option in panel.controls[0]["options"]]
    while words("ui-more-payments") in panel.labels:
        await club.ola.press(panel, words("ui-more-payments"))
        labels += [option["label"] for option in panel.controls[0]["options"]]
    assert len(set(labels)) == len(ways_to_pay(card, tiles)) > 25


async def test_twenty_six_games_are_all_reachable(club):
    for number in range(26):
        channel = club.discord.add_channel(f"table-{number}")
        club.without_pictures(channel)
        await club.deal(club.ola, channel=channel, computers=["easy"])
    for command in ("games", "play"):
        page, reachable = await club.ola.slash(club.ola.dm, command), set()
        while True:
            targets = [each["custom_id"] for each in page.controls]
            targets += [o["value"] for each in page.controls for o in each.get("options", [])]
            reachable |= {target for target in targets if target.startswith("play:")}
            onward = [label for label in page.labels if label in ("Next", "All my games")]
            if not onward:
                break
            await club.ola.press(page, onward[0])
        assert len(reachable) == 26


async def test_a_very_long_log_is_paged_back_to_its_start(club):
    await club.deal()
    for number in range(1, 601):
        club.sql("INSERT INTO turns VALUES ('game1', ?, ?)", number, json.dumps(["tax", "tax"]))
    club.sql("UPDATE games SET state = json_set(state, '$.turns', 600, '$.announced', 600)")
    page = await club.jan.slash(club.channel, "game log")
    told = page.content.count("in tax")
    while "Previous" in page.labels:
        told += (await club.jan.press(page, "Previous")).content.count("in tax")
    assert told == 600


async def test_downtime_across_a_deadline_costs_nobody_and_reminds_once(club):
    await club.deal()
    await club.wait(20 * HOUR)
    for _ in range(3):
        await club.restart(after=2 * DAY)
        await club.wait(MINUTE)
    assert sum("waiting for you" in message.content for message in club.ola.dm.messages) == 1
    game = await club.game()
    assert (game.table.turns, game.deadline - game.now) == (0, 28 * HOUR - 3 * MINUTE)


async def test_a_game_keeps_its_own_cards_when_the_component_file_changes(club):
    await club.deal()
    hand = (await club.ola.slash(club.channel, "hand")).content
    box, second = default_components(), club.discord.add_channel("second")
    rich = tuple(card._replace(amber=40) for card in box.contracts)
    club.settings["components"] = box._replace(contracts=rich)
    await club.restart()
    await club.deal(channel=second)
    assert (await club.ola.slash(club.channel, "hand")).content == hand
    assert "40 amber" in (await club.ola.slash(second, "hand")).content


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE deals SET record = json_set(record, '$.rules', 99) WHERE game_id = 'game1'",
        "UPDATE games SET state = '{' WHERE id = 'game1'",
        "UPDATE turns SET actions = json_array('fly')",
    ],
)
async def test_a_game_that_cannot_be_loaded_harms_no_other_and_can_be_cancelled(
    club, errors, damage
):
    second = club.discord.add_channel("second")
    await club.deal()
    await club.idle_turn(club.ola)
    await club.deal(channel=second)
    club.sql(damage)
    await club.restart()
    await club.wait(25 * HOUR)
    assert "cannot be loaded" in (await club.jan.slash(club.channel, "play")).content
    await club.idle_turn(club.ola, club.ola.dm)
    await club.ola.press(await club.ola.slash(club.channel, "game cancel"), "Cancel the game")
    assert "lobby is open" in (await club.jan.slash(club.channel, "game new")).content
    assert all("game1" in error for error in errors)
    errors.clear()


@pytest.mark.parametrize("pause", [20 * MINUTE, DAY])
async def test_a_long_pause_between_two_actions(club, pause):
    panel = await club.ola.press(await club.ola.press(await club.deal(), "Play"), "Travel")
    await club.wait(pause)
    await club.ola.press(panel, "Tax")
    await club.ola.press(panel, "End turn")
    assert (club.channel.last.pinged, len(club.channel.last.files)) == ((club.jan.id,), 1)

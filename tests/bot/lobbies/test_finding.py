import asyncio

from tests.bot.people.scenes import sit_anywhere
from tests.standin.places import PRIVATE_THREAD


def tables(club):
    query = "SELECT status, json_array_length(state, '$.seats') FROM games ORDER BY rowid"
    return club.sql(query)


def joinable(listing):
    return [label for label in listing.labels if label.startswith("Join")]


async def test_a_threads_lobby_has_a_card_that_follows_it_to_the_deal(club):
    await club.ola.slash(club.channel, "game new", thread=True, players=3)
    (card,) = club.channel.messages
    (thread,) = club.discord.threads_of(club.channel)
    assert "1/3" in card.content
    assert f"<#{thread.id}>" in (await club.jan.press(card, "Join")).content
    assert "2/3" in card.content
    await club.discord.add_user("Ewa").press(card, "Join")
    assert ("has started" in card.content, card.controls) == (True, [])
    assert club.channel.messages == [card]


async def test_a_card_that_is_refused_does_not_stop_its_table(club):
    club.discord.deny(club.channel, send_messages=True)
    await club.ola.slash(club.channel, "game new", thread=True)
    (thread,) = club.discord.threads_of(club.channel)
    assert (club.channel.messages, (await club.game(thread)).table.blocked) == ([], False)
    assert "Join" in thread.last.labels


async def test_a_card_does_not_follow_a_table_that_moves(club):
    await club.ola.slash(club.channel, "game new", thread=True)
    card, secret = club.channel.last, club.discord.add_channel("secret")
    (thread,) = club.discord.threads_of(club.channel)
    await club.ola.slash(thread, "game move", channel=secret)
    assert (str(secret.id) in card.content, card.controls) == (False, [])


async def test_find_lists_only_what_the_asker_can_see_and_join(club):
    standin, ewa = club.discord, club.discord.add_user("Ewa")
    secret, open_to_all, running = (standin.add_channel() for _ in range(3))
    private = standin.add_channel("private", kind=PRIVATE_THREAD, parent=open_to_all)
    private.members |= {club.ola.id, ewa.id}
    standin.hide(secret, club.jan)
    await club.deal(channel=running)
    for channel, name in [(secret, "Secret"), (private, "Private"), (open_to_all, "Open")]:
        await club.ola.slash(channel, "game new", name=name)
    assert len(open_to_all.messages) == 1
    everything = ["Join Secret", "Join Private", "Join Open"]
    for_ewa = await ewa.slash(club.channel, "game find")
    assert joinable(for_ewa) == everything
    found = await club.jan.slash(club.channel, "game find")
    assert joinable(found) == ["Join Open"]
    for hidden in everything[:2]:
        assert "⚠️" in (await club.jan.forge(found, for_ewa.control(hidden)["custom_id"])).content
    await club.jan.press(found, "Join Open")
    assert tables(club)[1:] == [("lobby", 1), ("lobby", 1), ("lobby", 2)]


async def test_a_lobby_in_an_archived_thread_is_found(club):
    await club.ola.slash(club.channel, "game new", thread=True, name="Old")
    club.discord.archive(*club.discord.threads_of(club.channel))
    await club.restart()
    assert "Join Old" in (await club.jan.slash(club.channel, "game find")).labels


async def test_a_long_list_has_pages(club):
    for number in range(6):
        await club.ola.slash(club.discord.add_channel(), "game new", name=f"{number}" + "*" * 31)
    found = await club.jan.slash(club.channel, "game find")
    await club.jan.press(found, "Next")
    assert [label[:6] for label in joinable(found)] == ["Join 3", "Join 4", "Join 5"]
    assert ("Previous" in found.labels, "Next" in found.labels) == (True, False)


async def test_any_table_joins_the_fullest_with_room(club):
    ewa, adam = club.discord.add_user("Ewa"), club.discord.add_user("Adam")
    small, large, kept = (club.discord.add_channel() for _ in range(3))
    await club.ola.slash(small, "game new")
    for channel in (kept, large):
        await club.ola.slash(channel, "game new", players=3)
        await ewa.slash(channel, "game join")
    await club.ola.slash(kept, "game invite", person=adam)
    await sit_anywhere(club.jan, await club.jan.slash(club.channel, "game find"))
    assert (await club.game(large)).table.status == "playing"
    assert tables(club) == [("lobby", 1), ("lobby", 2), ("playing", 3)]


async def test_a_crowd_that_presses_any_table_twice_at_once_is_seated_once_each(club):
    club.without_pictures()
    people = [club.discord.add_user(f"Guest {n}") for n in range(10)]
    lists = [await p.press(await p.slash(club.channel, "game find"), "Any table") for p in people]
    presses = [p.press(found, "Over days") for p, found in zip(people, lists, strict=True)]
    presses += [p.press(found, "Over days") for p, found in zip(people, lists, strict=True)]
    await asyncio.gather(*presses)
    assert tables(club) == [("playing", 3)] * 3 + [("lobby", 1)]
    assert sorted(club.sql("SELECT user_id FROM members")) == [(p.id,) for p in people]
    assert len(club.discord.threads_of(club.channel)) == 3


async def test_someone_who_already_waits_does_not_open_a_second_table(club):
    for _ in range(2):
        answer = await sit_anywhere(club.jan, await club.jan.slash(club.channel, "game find"))
        assert "starts by itself" in answer.content
    assert tables(club) == [("lobby", 1)]

"""What a running game has yet to show rests on open facts alone."""

from tests.standin.places import Message


async def pages(club, person):
    first = Message(club.channel)
    return [(await person.forge(first, f"unseen:game1:board:{n}:w")).content for n in range(6)]


async def test_it_is_one_press_from_the_board_and_leads_back_to_the_panel(club):
    await club.deal()
    board = await club.ola.press(await club.ola.slash(club.channel, "play"), "Board")
    page = await club.ola.press(board, "Not seen yet")
    assert ("Still in the bag: 88" in page.content, "storm ×24" in page.files[0][2]) == (True, True)
    assert "not seen: 49.** The deck has 46" in (await club.ola.press(page, "Next")).content
    assert "Travel" in (await club.ola.press(page, "Back")).labels


async def test_it_is_the_same_whatever_a_rival_holds_and_an_onlooker_learns_no_hand(club):
    await club.deal()
    ewa, position = club.discord.add_user("Ewa"), (await club.game()).history.position
    before = await pages(club, club.ola), await pages(club, ewa)
    own, rival = position.seats
    deck = position.stock.deck
    stock = position.stock._replace(deck=rival.hand + deck[3:], bag=position.stock.bag[::-1])
    seats = own, rival._replace(hand=tuple(sorted(deck[:3])))
    club.chance.openings["game1"] = position._replace(seats=seats, stock=stock)
    assert (await club.game()).history.position.seats == seats
    assert (await pages(club, club.ola), await pages(club, ewa)) == before
    assert "not seen: 52." in before[1][1]

"""Someone with Manage Server who owns the game."""

from tests.standin.people import Upload

CARDS = "honey,wood,coins,amber,copies\n2,1,3,9,20\n"


def owner_of(club):
    return club.discord.add_user("Ewa", manager=True)


async def upload(club, person, data=CARDS, name="box.csv", channel=None):
    file = Upload(club.discord, name, data.encode() if isinstance(data, str) else data)
    return await person.slash(channel or club.channel, "box", file=file)


async def put_in(club, person, data=CARDS, name="box.csv"):
    return await person.press(await upload(club, person, data, name), "Use this box")


def ambers(game):
    """The cards of `CARDS` are known by their 9 amber."""
    return {card.amber for card in game.history.dealt.deal.deck}

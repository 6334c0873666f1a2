"""Making the stand-in misbehave, and reading what came of it."""

OPENING_A_DM = "POST /users/@me/channels"
ALWAYS = 10_000


def failing(club, call, *faults):
    """The next requests that hold `call` meet those faults, one each."""
    left = list(faults)
    club.discord.fault = lambda made: left.pop(0) if call in made and left else None


def mend(club):
    club.discord.fault = lambda _: None


def posting(channel):
    return f"POST /channels/{channel.id}/messages"


def announced(channel):
    return [m.content.rpartition("turn ")[2] for m in channel.messages if "· turn" in m.content]


async def unsettled_turn(person, channel):
    """For when the bot will be left with work that it cannot finish."""
    for command in ("tax", "tax", "end"):
        await person.slash(channel, command).result


async def turns(club, channel=None):
    return (await club.game(channel)).table.turns

"""A league in the club's channel, with an organiser who does not play."""

from bot.tables.model.limits import MINUTE
from bot.tables.operations import turns
from engine.model.actions import TAX


class Season:
    def __init__(self, club):
        self.club, self.channel = club, club.channel
        self.organiser = club.discord.add_user("Ewa", manager=True)
        self.people = []

    @property
    def threads(self):
        return self.club.discord.threads_of(self.channel)

    def said(self, text):
        return [message for message in self.channel.messages if text in message.content]

    async def sign_up(self, count, pictures=False, **options):
        """Drawing is most of a season's time, so by default there is none."""
        if not pictures:
            self.club.without_pictures()
        answer = await self.organiser.slash(self.channel, "league new", **options)
        self.message = self.channel.last
        for number in range(count):
            person = self.club.discord.add_user(f"Merchant {number}")
            self.people.append(person)
            if not pictures:
                await self.club.bot.runtime.store.people.change(person.id, 0, hand_dm=False)
            await person.press(self.message, "Dołącz" if options.get("language") else "Join")
        return answer

    async def start(self, count, **options):
        await self.sign_up(count, **options)
        await self.organiser.press(self.message, "Start")
        await self.club.wait(5 * MINUTE)

    async def league(self):
        newest = self.club.sql("SELECT id FROM leagues ORDER BY rowid")[-1][0]
        return await self.club.bot.runtime.leagues.load(newest)

    async def games(self, status="playing"):
        rows = self.club.sql("SELECT id FROM games WHERE status = ? ORDER BY rowid", status)
        return [await self.club.bot.runtime.tables.load(game_id) for (game_id,) in rows]

    async def take_turn(self, game_id):
        game = await self.club.bot.runtime.tables.load(game_id)
        await self.club.direct_turn(game_id, "easy", game.table.turns)

    async def idle_turns(self):
        """One turn of Tax at each table, which keeps the clocks away and ends nothing."""
        for game in await self.games():
            async with self.club.bot.runtime.tables.edit(game.table.id) as change:
                turns.finish(change, (TAX, TAX))
        await self.club.settle()

    async def get_under_way(self):
        """Into round 3 at every table."""
        for _ in range(2 * len((await self.games())[0].table.seats)):
            await self.idle_turns()

    async def end_early(self, person, how):
        return await person.press(await person.slash(self.channel, "league end"), how)

    async def play_out(self, game_id):
        while (game := await self.club.bot.runtime.tables.load(game_id)).table.open:
            await (self.take_turn(game_id) if game.waits_for else self.club.settle())
        await self.club.settle()

    async def play_round(self):
        for game in await self.games():
            await self.play_out(game.table.id)
        await self.club.wait(5 * MINUTE)

"""A server that removes the bot before the storm, and takes it back afterwards."""

from tests.faults.games import Game, next_command
from tests.standin.process import until


class DepartedServer(Game):
    pace = 0

    def __init__(self, world):
        standin = world.standin
        channel = standin.add_channel(guild=standin.add_guild())
        super().__init__(world, channel, [standin.add_user(f"Absentee {n}") for n in range(2)])

    async def leave_a_game_behind(self):
        world = self.world
        await self.open()
        await self._act()
        world.invariants.check()
        world.standin.remove_bot(self.channel.guild)
        await until(lambda: world.sql("SELECT 1 FROM departures"))

    async def come_back(self):
        """Its game goes on from where it stood."""
        self.world.standin.add_bot(self.channel.guild)
        await until(lambda: not self.world.sql("SELECT 1 FROM departures"))
        await self._act()
        assert len(self.confirmed) == 2
        self.check_nothing_is_lost(self.stored())
        self.world.counts["games kept for a departed server"] += 1

    async def _act(self):
        stored = self.stored()
        seat, draft = stored.position.to_move, stored.table["turn"]["draft"]
        command, options, action, _ = next_command(stored.position, seat, draft)
        if await self.confirms(self.person_at(stored, seat), command, options):
            self.confirmed.append((len(stored.turns), [*draft, action]))

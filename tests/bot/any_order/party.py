"""One party: a table, a lobby in a second server, and the checks after each step."""

import re
from contextlib import asynccontextmanager

from engine import default_components
from tests.bot.any_order.cheat import Cheat
from tests.bot.any_order.host import Host
from tests.bot.any_order.marked_cards import check_secrecy, gives_away, marked
from tests.bot.any_order.moves import Moves
from tests.bot.any_order.steps import Event
from tests.club import Club, ManualClock
from tests.faults.invariants import Invariants
from tests.standin import StandIn, point_discord_py_at
from tests.standin.haste import no_pause_after_a_5xx

_NO_HANDS = re.compile(r'"(puzzle(-board)?:\d|practice[:-]|box-page:|page-number".*"unseen:)')
"""A puzzle's cards are from another box. The other pages list cards without saying who has any."""


class Party:
    def __init__(self, club, counts):
        self.club, self.counts = club, counts
        lobby_channel = club.discord.add_channel(guild=club.discord.add_guild())
        lobby_channel.guild.members |= club.channel.guild.members
        self.invariants = Invariants(club.discord, club.database, counts)
        self.host = Host(club, self.invariants, counts)
        self.moves = Moves(club, lobby_channel, self.invariants, counts)

    async def begin(self, variants):
        club, lobby_channel = self.club, self.moves.lobby_channel
        for channel in (club.channel, lobby_channel):
            club.without_pictures(channel)
        self.moves.keep_controls(await club.deal(privileges=variants, decrees=variants))
        await club.discord.add_user("Ewa").slash(lobby_channel, "game new")
        hand = (await club.ola.slash(club.channel, "hand")).content
        for card in (await club.game()).history.position.seats[0].hand:
            assert gives_away(card._replace(amber=999), hand)
            assert gives_away(card._replace(goods=(9, 9, 9, 9)), hand)
        await self.host.back_up()
        await self.check()

    async def step(self, step):
        name, *arguments = step.action
        if isinstance(step, Event):
            self.moves.begin(self.club.ola, self.club.channel, None)
            await getattr(self.host, name)(*arguments)
        else:
            await self.move(step)
        await self.check()
        self.moves.keep_controls(self.club.channel.last)

    async def move(self, step):
        club, moves, (name, *arguments) = self.club, self.moves, step.action
        if name == "good_turn":
            await self.have_a_table()
        before, person = await club.game(), moves.people[step.who]
        moves.begin(person, person.dm if step.in_dm else club.channel, step.fate)
        await getattr(moves, name)(*arguments)
        after = await club.bot.runtime.tables.load(before.table.id)
        if before.waits_for not in (None, moves.person.id):
            assert after.table.turn.draft == before.table.turn.draft
            assert after.table.turns == before.table.turns
        if before.dealt_history:
            for old, new in zip(before.table.seats, after.table.seats, strict=True):
                if new.plan.actions and new.user_id != moves.person.id:
                    assert new.plan == old.plan

    async def have_a_table(self):
        """Or a departure or an erasure would leave the later steps no secret to give away."""
        club, players = self.club, self.moves.people[:2]
        self.moves.begin(club.ola, club.channel, None)
        if not self.moves.has_bot(club.channel):
            await self.host.remove_or_add_bot(0)
        if not (await club.game()).table.open:
            self.invariants.erased -= set(players)
            await club.deal(*players)

    async def check(self):
        read = [(None, text) for text in self.invariants.check()]
        read += [(self.moves.person, x) for x in self.moves.answers if not _NO_HANDS.search(x)]
        if read:
            await self.check_secrecy(dict.fromkeys(read))

    async def check_secrecy(self, read):
        """All games are dealt alike, so a text is held against those it names, or the table's."""
        club = self.club
        channels = dict(club.sql("SELECT id, channel_id FROM games ORDER BY rowid"))
        table = [each for each, channel in channels.items() if channel == club.channel.id][-1]
        for reader, text in read:
            # A solo game's last panel names a game that its player has just deleted.
            for game_id in channels.keys() & (re.findall(r"game\d+", text) or [table]):
                check_secrecy(await club.bot.runtime.tables.load(game_id), reader, text)


@asynccontextmanager
async def new_club(database, assign):
    clock = ManualClock()
    async with StandIn(clock.now) as standin:
        point_discord_py_at(standin.port, assign)
        no_pause_after_a_5xx(assign)
        club = Club(standin, clock, database)
        club.chance.deal = "a secret seed"
        try:
            yield club
        finally:
            await club.stop()
        assert standin.violations == []


async def hold_party(database, assign, variants, steps, counts):
    async with new_club(database, assign) as club:
        club.settings["components"] = marked(default_components())
        party = Party(club, counts)
        await club.start()
        await party.begin(variants)
        for step in steps:
            await party.step(step)


async def hold_duel(database, assign, tricks, counts):
    async with new_club(database, assign) as club:
        await club.start()
        club.without_pictures()
        cheat = Cheat(club, counts)
        for trick in tricks:
            await cheat.try_out(*trick)

"""A duel between a cheat, who may do anything at any moment, and a rival who does as told."""

import re
from math import inf

from hypothesis import strategies as st

from bot.options.declarations import PACE
from bot.tables.model.limits import MINUTE

ANSWERS_IN = MINUTE
BACK_AFTER_A_PAUSE_IN = 10 * MINUTE

_TYPED = ("game pause", "game resume", "game break", "game join", "game start", "game add-computer")
_FORGED = ("cancel-yes:{}", "resign:{}", "concede:{}", "claim:{}", "slow:{}", "home")
_TERMS = ("pace-120", "pace-172800", "decrees-1", "decrees-0", "friendly-1", "friendly-0")
tricks = st.one_of(
    st.tuples(st.just("type"), st.sampled_from(_TYPED)),
    st.tuples(st.just("type"), st.sampled_from(_TYPED[:3])),
    st.tuples(st.just("forge"), st.sampled_from(_FORGED)),
    st.tuples(st.just("change_terms"), st.sampled_from(_TERMS)),
    st.tuples(st.just("wait"), st.sampled_from([4, 100, 5 * MINUTE, 16 * MINUTE, 31 * MINUTE])),
    st.tuples(st.just("play"), st.integers(1, 3)),
    st.tuples(st.just("go_on_holiday"), st.booleans()),
    st.tuples(st.just("erase"), st.none()),
)


class Rival:
    """Walks away when told of a break or a pause, and otherwise answers each ping in a minute."""

    def __init__(self, club, counts):
        self.club, self.person, self.counts = club, club.jan, counts
        self.read, self.gone_until, self.delay, self.due = 0, 0, ANSWERS_IN, inf

    def read_the_channel(self):
        messages, now = self.club.channel.messages, self.club.clock.time
        for message in messages[self.read :]:
            if told := re.search(r"(?:break until|Away until) <t:(\d+):t>", message.content):
                self.gone_until = int(told[1])
                self.counts["times that the rival walked away"] += 1
            if "is paused" in message.content:
                self.delay = BACK_AFTER_A_PAUSE_IN
            if self.person.id in message.pinged:
                self.due = min(self.due, now + self.delay)
        self.read, self.due = len(messages), max(self.due, self.gone_until)

    async def answer(self):
        club, game = self.club, await self.club.game()
        if game.table.status == "lobby":
            await self.person.slash(club.channel, "game join")
        elif game.waits_for == self.person.id:
            assert game.time_spent <= ANSWERS_IN, "the rival has lost time"
            await club.idle_turn(self.person)
            self.counts["turns of the rival"] += 1
        if game.table.paused_at is None:
            self.delay = ANSWERS_IN
        self.due = inf
        if "Claim the win" in club.channel.last.labels:
            await self.person.press(club.channel.last, "Claim the win")
            self.counts["claims"] += 1


class Cheat:
    def __init__(self, club, counts):
        self.club, self.person, self.rival = club, club.ola, Rival(club, counts)

    async def try_out(self, name, argument):
        if name != "change_terms":
            await self._have_a_table(dealt=argument != "game add-computer")
        await getattr(self, name)(argument)
        await self._check()

    async def _have_a_table(self, dealt):
        club = self.club
        if not club.sql("SELECT 1 FROM games WHERE status IN ('lobby', 'playing')"):
            await self.person.slash(club.channel, "game new", pace=PACE.choices[1])
            await self.rival.person.slash(club.channel, "game join")
            self.rival.gone_until = 0
        if dealt and (await club.game()).table.status == "lobby":
            await self.type("game join")
            await club.discord.users[(await club.game()).table.host_id].slash(
                club.channel, "game start"
            )

    async def _check(self):
        club, rival = self.club, self.rival
        rival.read_the_channel()
        table = (await club.game()).table
        seat = table.seats[table.seat_of(rival.person.id)]
        assert (seat.missed, seat.absence) == (0, None), "the rival has lost a turn or a seat"
        # The rival only takes Tax, so the cheat has never beaten them at the game.
        for user_id, rating in club.sql("SELECT user_id, rating FROM ratings"):
            assert rating >= 1000 if user_id == rival.person.id else rating <= 1000

    async def type(self, command):
        await self.person.slash(self.club.channel, command)

    async def forge(self, custom_id):
        game_id = (await self.club.game()).table.id
        await self.person.forge(self.club.channel.last, custom_id.format(game_id))

    async def change_terms(self, key):
        await self._have_a_table(dealt=False)
        await self.forge(f"option:{{}}:{key}")

    async def go_on_holiday(self, covered):
        meanwhile = "computer" if covered else "wait"
        await self.person.slash(self.club.channel, "away", until="2027-03-30", meanwhile=meanwhile)

    async def erase(self, _):
        await self.person.forge(self.club.channel.last, "erase-yes")

    async def play(self, rounds):
        for _ in range(rounds):
            for command in ("tax", "tax", "end"):
                await self.type(command)
            await self.wait(ANSWERS_IN)

    async def wait(self, seconds):
        club, rival, end = self.club, self.rival, self.club.clock.time + seconds
        while club.clock.time < end:
            rival.read_the_channel()
            if club.clock.ring_next(max(club.clock.time, min(end, rival.due))):
                await club.settle()
            elif rival.due <= club.clock.time:
                await rival.answer()

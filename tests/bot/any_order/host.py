"""What happens to the bot between people's moves."""

from contextlib import suppress

from bot.storage.errors import CannotOpen
from bot.tables.model.limits import DAY, HOUR, MINUTE

YEAR = 365 * DAY


class Host:
    def __init__(self, club, invariants, counts):
        self.club, self.invariants, self.counts = club, invariants, counts
        self.servers = list(club.discord.guilds.values())
        self.backups, self.date_error = [], 0
        club.discord.now = lambda: club.clock.time - self.date_error

    async def remove_or_add_bot(self, number):
        standin, server = self.club.discord, self.servers[number]
        present = server.id in standin.guilds
        (standin.remove_bot if present else standin.add_bot)(server)
        await self.club.settle()
        self.counts["departures" if present else "returns"] += 1

    async def start_with_date(self, years_ahead):
        jump, self.date_error = years_ahead * YEAR - self.date_error, years_ahead * YEAR
        await self.club.restart(after=jump + MINUTE)
        if jump:
            name = ("the right date again", "a year ahead", "a year behind")[years_ahead]
            away = len(self.club.discord.guilds) < len(self.servers)
            self.counts[f"starts with {name}"] += 1
            self.counts["leaps ahead with a server away"] += away and jump > 0

    async def start_as_other_application(self):
        """Twice, further apart than a departed server's games are kept."""
        club, standin = self.club, self.club.discord
        own = standin.application_id, standin.guilds
        standin.application_id, standin.guilds = standin.application_id + 1, {}
        sessions = standin.sessions
        for after in (MINUTE, 31 * DAY):
            with suppress(CannotOpen):
                await club.restart(after)
        self.invariants.check()
        assert standin.sessions == sessions, "another application's token was accepted"
        standin.application_id, standin.guilds = own
        await club.restart()
        self.counts["starts as another application"] += 1

    async def wait_a_day(self):
        """Long enough for a reminder, which an erased person must not get."""
        await self.club.wait(DAY + HOUR)

    async def back_up(self):
        self.backups.append(self.club.back_up())
        self.invariants.note_backup(self.backups[-1])

    async def restore(self, number):
        backup = self.backups[number % len(self.backups)]
        self.invariants.expect_restore(backup)
        await self.club.restore(backup, after=MINUTE)

"""What must hold at every moment: nothing private is public, no game has gone, nobody is back."""

import json
import re
import sqlite3
from contextlib import closing

from tests.standin.process import PATIENCE

_PRIVATE = re.compile(r'Your contracts|Your hand as|"(do|menu|puzzle-do|solo-start):')
"""A hand, in words or in a picture's alt text, or a panel's button."""
_SEEDS = """
SELECT json_extract(record, '$.seed') FROM deals JOIN games ON id = game_id WHERE status = 'playing'
"""


def text_of(message):
    shown = [message.content, message.components, [alt for *_, alt in message.files]]
    return json.dumps(shown, ensure_ascii=False)


def _opened(database):
    return closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=PATIENCE))


def _games_in(connection):
    """Each game's id, with its player's if it is a solo game."""
    return dict(connection.execute("SELECT id, iif(guild_id, NULL, host_id) FROM games"))


def _places_naming(people, connection):
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    texts = {
        table: str(connection.execute(f"SELECT * FROM {table}").fetchall()) for (table,) in tables
    }
    return [
        (person.name, table)
        for person in people
        for table, text in texts.items()
        if str(person.id) in text or person.name in text
    ]


class Invariants:
    def __init__(self, standin, database, counts):
        self.standin, self.database, self.counts = standin, database, counts
        self.erased = set()
        """Those who have not used the bot since. Their names must be nobody else's."""
        self._games, self._may_go = {}, set()
        self._backups = {}
        """By file: its games, and everyone who must be gone once it is restored."""
        self._public, self._notified = [], []
        standin.on_write, standin.on_message = self._note_write, self._note_message

    def _note_write(self, message):
        """The text is kept as it is now, since a later edit could hide a leak."""
        text = text_of(message)
        if message.channel.guild and not message.private:
            self._public.append(text)
        else:
            self.counts["hands and panels seen in private"] += bool(_PRIVATE.search(text))

    def _note_message(self, message):
        self._notified += [
            (person.name, message.content)
            for person in self.erased
            if person.id in message.pinged or message.channel is person.dm
        ]

    def let_go(self, person, game_id=None):
        """They have asked for one of their solo games to be deleted, or for all."""
        with _opened(self.database) as connection:
            own = {each for each, player in _games_in(connection).items() if player == person.id}
        self._may_go |= own if game_id is None else own & {game_id}

    def note_erasure(self, person):
        self.erased.add(person)
        self.counts["erasures"] += 1
        for _, gone in self._backups.values():
            gone.add(person)

    def note_backup(self, file):
        with _opened(file) as connection:
            self._backups[file] = _games_in(connection), set(self.erased)
        self.counts["backups"] += 1

    def expect_restore(self, file):
        """Call it with the bot stopped. Only the games that are later than the backup may go."""
        games, gone = self._backups[file]
        self._games, self.erased = dict(games), set(gone)
        ids = {person.id for person in gone}
        self._may_go = {game_id for game_id, player in games.items() if player in ids}
        self.counts["restores"] += 1
        with _opened(file) as connection:
            self.counts["restores of an erased person"] += bool(_places_naming(gone, connection))

    def check(self):
        """Gives what has been written in public since the last check."""
        public, self._public = self._public, []
        with _opened(self.database) as connection:
            self._check_public(public, connection)
            self._check_games(connection)
            self._check_erased(connection)
        return public

    def _check_public(self, texts, connection):
        # They include any answer to an interaction that others can see.
        assert not self.standin.violations, self.standin.violations
        seeds = [seed for (seed,) in connection.execute(_SEEDS)]
        for text in texts:
            assert not _PRIVATE.search(text), f"a hand or a panel is public: {text}"
            assert not any(seed in text for seed in seeds), f"a running game's seed: {text}"
        self.counts["checks of a public message"] += len(texts)

    def _check_games(self, connection):
        games = _games_in(connection)
        gone = self._games.keys() - games.keys() - self._may_go
        assert not gone, f"stored games have gone: {sorted(gone)}"
        self._games = games
        self.counts["checks of the stored games"] += 1

    def _check_erased(self, connection):
        assert not self._notified, f"pinged or written to after an erasure: {self._notified}"
        if self.erased:
            places = _places_naming(self.erased, connection)
            assert not places, f"stored after an erasure: {places}"
        self.counts["checks of an erased person"] += len(self.erased)

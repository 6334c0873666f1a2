"""One change to one league, gathered with the messages that it owes until it is committed."""

from bot.leagues import limits
from bot.storage.models.leagues import League, LeagueNews, NewsTopic, StandingsPost
from bot.storage.models.subjects import Lane, Post
from bot.storage.stores.leagues import LeagueCommit


class LeagueChange:
    def __init__(self, league: League, now: int) -> None:
        self.league = league
        self.now = now
        # Due at once, so that whatever follows from the change follows even after a kill.
        self.commit = LeagueCommit(league, now, due_at=now)
        self._shown = False

    def redraw(self, *, again: bool = False) -> None:
        """Queue an edit of the public message.

        Such edits may be dropped, so a retry is scheduled.
        """
        league = self.league
        if not self._shown:
            self._shown = True
            league.revision += 1
            league.redraws = league.redraws + 1 if again else 0
            wait = limits.SOONEST_RETRY * 2**league.redraws
            league.redraw_at = self.now + wait if league.redraws < limits.MOST_REDRAWS else None
            self._post(league.channel_id, StandingsPost(revision=league.revision))

    def news(self, topic: NewsTopic, channel_id: int | None = None) -> None:
        post = LeagueNews(topic=topic, round=self.league.round)
        self._post(channel_id or self.league.channel_id, post)

    def tell_organiser(self, topic: NewsTopic) -> None:
        """Tell the organiser in the channel, and by DM, since the channel may be at fault."""
        self.news(topic)
        self.tell(self.league.organiser_id, topic)

    def tell(self, user_id: int | None, topic: NewsTopic) -> None:
        if user_id is not None:
            post = LeagueNews(topic=topic, round=self.league.round)
            self.commit.posts.append((Lane(user_id, direct=True), post))

    def enqueue_thread_work(self, post: Post) -> None:
        """Queue work on threads under the server's id, where it holds up no channel."""
        self._post(self.league.guild_id, post)

    def _post(self, address: int, post: Post) -> None:
        self.commit.posts.append((Lane(address, direct=False), post))

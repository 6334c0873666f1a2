"""Which box a new game gets."""

from bot.storage.stores.boxes import BoxStore
from engine.formats.components import Components


class Boxes:
    def __init__(self, store: BoxStore, hosts: Components) -> None:
        self.store = store
        self.hosts = hosts
        """The host's own box, or else the shipped one."""

    async def for_new_game(self, guild_id: int | None, league_id: str | None = None) -> Components:
        """Return the server's box, or else the host's. A league keeps its season's first."""
        if guild_id is None:
            return self.hosts
        box = (await self.store.of_server(guild_id)).in_use or self.hosts
        return await self.store.of_season(league_id, guild_id, box) if league_id else box

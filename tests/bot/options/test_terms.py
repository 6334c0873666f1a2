"""Lobbies and leagues have one rule for terms that change."""

from tests.bot.leagues.season import Season


async def test_terms_that_are_changed_and_changed_back_are_no_change(club):
    season, lobby_channel = Season(club), club.discord.add_channel("lobby")
    await season.sign_up(1)
    await club.ola.slash(lobby_channel, "game new")
    await club.jan.slash(lobby_channel, "game join")
    panels = {
        season.organiser: await season.organiser.press(season.message, "Settings"),
        club.ola: await club.ola.press(lobby_channel.last, "Host's options"),
    }
    for on_other_terms in (True, False):
        for person, panel in panels.items():
            await person.press(panel, "Decrees")
        parties = (
            (await season.league()).entrants[0],
            (await club.game(lobby_channel)).table.seats[1],
        )
        assert [each.agreed is not None for each in parties] == [on_other_terms] * 2

from io import BytesIO

import pytest
from PIL import Image

from bot.leagues.limits import LONGEST_NAME
from bot.leagues.schedule import schedule
from bot.leagues.standings import points, standings
from bot.storage.models.leagues import Entrant, Finish, Fixture, League, ThreadFailure
from bot.storage.models.lobbies import Options
from bot.tables.model.game import Actor
from bot.ui.screens.leagues import standings as screens
from bot.ui.screens.leagues.sign_up import sign_up
from bot.ui.screens.leagues.wording import points_text, thread_name
from bot.ui.screens.screen import MESSAGE_LIMIT, length
from renderers.text.words import languages, words_in


def league_of(names, games, **facts):
    """Each game is its seats' entrants, places and amber."""
    fixtures = [
        Fixture(
            round=1,
            number=number,
            seats=[entrant for entrant, _, _ in game],
            finishes=[Finish(place=place, amber=amber, won=place == 1) for _, place, amber in game],
            dealt=True,
            played_out=True,
        )
        for number, game in enumerate(games, 1)
    ]
    usual = {"id": "abcd2345", "guild_id": 1, "channel_id": 2, "organiser_id": 3, "name": "Cup"}
    usual |= {"round": 1, "options": Options(), "status": "playing"}
    entrants = [Entrant(user_id=10 + i, name=name) for i, name in enumerate(names)]
    return League(entrants=entrants, fixtures=fixtures, **usual | facts)


@pytest.mark.parametrize(
    ("places", "earned"),
    [
        ([1, 2, 3, 4], [3, 2, 1, 0]),
        ([1, 1, 3, 3], [2.5, 2.5, 0.5, 0.5]),
        ([None, 2, 1, None], [0, 2, 3, 0]),
        ([1, 1, 1], [1, 1, 1]),
    ],
)
def test_a_point_for_each_rival_behind_and_half_for_a_tie(places, earned):
    finishes = [Finish(place=place) for place in places]
    assert [points(finishes, seat) for seat in range(len(places))] == earned


def test_wins_then_amber_break_ties_and_the_rest_share_a_place():
    games = [
        [(0, 1, 10), (1, 2, 30), (2, 3, 10)],
        [(2, 1, 11), (1, 2, 30), (0, 3, 10)],
    ]
    table = standings(league_of("ABCDE", games))
    assert [(row.entrant, row.place, row.points) for row in table] == [
        *[(2, 1, 2), (0, 2, 2), (1, 3, 2)],
        *[(3, 4, 0), (4, 4, 0)],
    ]


def test_half_points_are_written_as_halves():
    assert [points_text(each) for each in (0, 0.5, 3, 10.5)] == ["0", "½", "3", "10½"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["*" * 32, "🐪" * 32, "@everyone <@1> `x`", "محمد", ""])
def test_200_awkward_names_fit_every_message_and_stay_text(language, name):
    games = [[(each, 1, 40) for each in table] for table in schedule(range(200), 6)]
    trouble = ThreadFailure(reason="cannot-post-thread", since=0)
    league = league_of([name] * 200, games, name="*" * LONGEST_NAME, season=12, trouble=trouble)
    words, reader = words_in(language), Actor(150, "")
    shown = [
        sign_up(words, league),
        screens.public(words, league, 1_800_000_000, {}),
        screens.private(words, league, 1_800_000_000, reader, {}, None),
        screens.podium(words, league),
    ]
    for screen in [*shown, *(s.without_pictures("") for s in shown if s.without_pictures)]:
        assert length(screen.text) <= MESSAGE_LIMIT
        assert "@everyone" not in screen.text
        assert "<@1>" not in screen.text
        for picture in screen.pictures:
            assert 0 < length(picture.alt) <= 1024
            assert Image.open(BytesIO(picture.draw())).width == 900
    assert shown[2].rows[0][1].label == "15/20"


@pytest.mark.parametrize("language", languages())
def test_the_longest_thread_name_keeps_its_season(language):
    league = league_of("AB", [], name="x" * LONGEST_NAME, season=100, rounds=6)
    name = thread_name(words_in(language), league, Fixture(round=6, number=200, seats=[0, 1]))
    assert length(name) <= 100

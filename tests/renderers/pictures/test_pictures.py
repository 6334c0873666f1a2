import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from engine.model.actions import Buy, Discard, Tax, Travel
from engine.model.pieces import MERCHANTS, TILES
from engine.model.privileges import PRIVILEGES
from engine.rules.events import PlayedTurn, apply_with_events
from renderers.drawing import canvas as drawing
from renderers.drawing import lettering, palette, sprites, theme
from renderers.drawing.canvas import Canvas, Rect
from renderers.pictures import widgets
from renderers.pictures.board import draw_board
from renderers.pictures.guide_picture import draw_guide
from renderers.pictures.hand import draw_hand
from renderers.pictures.results import draw_results
from renderers.pictures.rivals import draw_rivals
from renderers.pictures.turn.turn import draw_turn
from renderers.scene import Player
from renderers.text.words import languages, words_in
from tests.kit import CARDS, position, with_seat
from tests.renderers.scenes import AWKWARD_NAMES, random_game, scene_of

EN = words_in("en")
LONGEST_FILE = 250 * 1024


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def inked(canvas):
    """The bounds of whatever was drawn."""
    image = opened(canvas.png())
    return ImageChops.difference(image, Image.new("RGB", image.size, theme.NIGHT)).getbbox()


@pytest.mark.parametrize(
    "players", [2, 3, *(pytest.param(n, marks=pytest.mark.slow) for n in (4, 5)), 6]
)
def test_a_game_draws_from_the_draft_to_the_results(players):
    words = words_in(languages()[players % len(languages())])
    game = random_game(players, variants=players % 2 == 0)
    for after, turn in (game[0], game[len(game) // 2], game[-1]):
        scene = scene_of(after, turn.seat, AWKWARD_NAMES, recent=[turn])
        pictures = [draw_board(scene, words), draw_hand(scene, words), draw_turn(scene, words)]
        assert max(map(len, pictures)) <= LONGEST_FILE
    history = [[seat.score.amber for seat in scene_of(after).view.seats] for after, _ in game]
    assert len(draw_results(scene, words, history)) <= LONGEST_FILE


@pytest.mark.parametrize("history", [[], [[0] * 6], [[0] * 6] * 3])
def test_six_share_a_win_with_no_amber(history):
    scene = scene_of(position(6)._replace(over=True))
    assert opened(draw_results(scene, EN, history)).width == theme.PHONE_WIDTH


@pytest.mark.parametrize("language", languages())
def test_the_catalogue_draws_uncut_and_without_boxes(language, monkeypatch):
    drawn = []
    fitted = lettering.fitted
    monkeypatch.setattr(lettering, "fitted", lambda *args: drawn.append(fitted(*args)) or drawn[-1])
    for cache in (drawing._laid_out, drawing._part):  # Or other tests' texts would not be laid out.
        cache.cache_clear()
    words = words_in(language)
    draw_guide.__wrapped__(words)
    for after, turn in [*random_game(6, True)[:7], random_game(6, True)[-1]]:
        scene = replace(scene_of(after, turn.seat), players=tuple(map(Player, MERCHANTS)))
        draw_board(scene, words)
        draw_turn(scene, words)
        draw_rivals(scene, words)
    draw_results(scene, words, [[0] * 6])
    draw_hand(scene_of(position(hand="c01 c43 c46 c51", steps=13), 0), words)
    hoard = {"hand": "c01 c02 c39 c43 c46 c51", "tiles": "gem2", "privilege": "big_hand"}
    for steps in range(15):
        draw_turn(scene_of(position(steps=steps, **hoard), 0), words)
    for privilege in PRIVILEGES:
        draw_turn(scene_of(position(privilege=privilege), 0), words)
    letters = "".join({char for text, _ in drawn for char in text} - {" "})
    assert len(letters) > 50
    assert "…" not in letters
    assert [char for char in letters if not lettering.has_glyph(char)] == []


@pytest.mark.parametrize(
    "change",
    [
        {"steps": 3},
        {"steps": 12},
        {"coins": 4},
        {"tiles": "honey1 honey1"},
        {"tiles": "nuts2"},
        {"hand": "c01"},
        {"fulfilled": "c01"},
        {"privilege": "swap"},
        {"decrees": ("eight_tiles",)},
    ],
)
def test_every_public_fact_of_a_seat_shows(change):
    base = position(steps=2, tiles="honey2")
    assert draw_board(scene_of(with_seat(base, 0, **change)), EN) != draw_board(scene_of(base), EN)


def test_no_secret_shows_on_the_board():
    one, other = position(hand="c01 c02 c03"), position(hand="c40 c41 c42")
    other = other._replace(stock=other.stock._replace(bag=other.stock.bag[::-1]))
    assert len({draw_board(scene_of(p, seat), EN) for p in (one, other) for seat in (None, 0)}) == 1


@pytest.mark.parametrize("first", [Travel(), Tax(), Buy((0,)), Discard(("c01",))])
def test_each_kind_of_action_leaves_a_mark(first):
    before = position(steps=1, hand="c01 c02 c03")
    after, events = apply_with_events(before, first)
    marked = scene_of(after, recent=[PlayedTurn(1, 1, 0, events)])
    assert draw_board(marked, EN) != draw_board(scene_of(after), EN)


@pytest.mark.parametrize("steps", [[0] * 6, [7] * 6, [14] * 6, [4, 4, 4, 4, 10, 10]])
def test_each_of_six_pawns_on_one_place_shows(steps):
    crowded = position(6)
    for seat, each in enumerate(steps):
        crowded = with_seat(crowded, seat, steps=each)
    road = opened(draw_board(scene_of(crowded), EN)).crop((0, 200, theme.WIDTH, 390))
    areas = {colour: area for area, colour in road.getcolors()}
    assert all(areas[ImageColor.getrgb(ring)] > 300 for ring in theme.MERCHANT_COLOURS.values())


@pytest.mark.parametrize("count", [1, 7, 9, 12, 17, 30, 99])
@pytest.mark.parametrize("kinds", [TILES, ("wood3",)])
def test_held_tiles_never_spill(count, kinds):
    canvas, tile_row = Canvas(700, 150), Rect(50, 50, 509, 54)
    widgets.holding(canvas, (kinds * 99)[:count], tile_row, {})
    left, top, right, bottom = inked(canvas)
    assert (left, top, bottom) == (tile_row.x, tile_row.y, tile_row.bottom)
    assert right <= tile_row.right


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_keeps_to_its_room(name):
    canvas = Canvas(600, 100)
    canvas.text(widgets.drawn_name(EN, Player("mule", name)), 10, 50, 42, theme.PAPER, room=200)
    assert 60 < inked(canvas)[2] <= 212


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Żółć 🦊", "Żółć"),
        ("Олена", "Олена"),
        ("𝓐𝓷𝓷", "Ann"),
        ("山田太郎 x", "Mule"),
        ("שלום", "Mule"),
        ("🦊", "Mule"),
    ],
)
def test_a_name_that_the_font_lacks_gives_way_to_the_merchants(name, drawn):
    assert widgets.drawn_name(EN, Player("mule", name)) == drawn


def test_every_card_has_a_face_of_its_own():
    distinct = {card[1:]: name for name, card in CARDS.items()}.values()
    faces = {draw_hand(scene_of(position(hand=name), 0), EN) for name in distinct}
    assert len(faces) == len(distinct)


@pytest.mark.parametrize("crowd", [4, 5, 6])
def test_a_crowd_setting_out_stays_out_of_the_homeward_lane(crowd):
    crowded = position(crowd)
    for seat in range(crowd):
        crowded = with_seat(crowded, seat, steps=4)
    homeward = (0, theme.LANE_Y[1] - 25, theme.WIDTH, theme.LANE_Y[1] + 45)
    lanes = [opened(draw_board(scene_of(p), EN)).crop(homeward) for p in (crowded, position(2))]
    assert lanes[0] == lanes[1]


def test_the_palette_holds_the_theme_exactly_and_the_landscape_closely():
    assert all(palette.rgb(palette.index_of(c)) == ImageColor.getrgb(c) for c in theme.COLOURS)
    canvas = Canvas(theme.WIDTH, theme.LANDSCAPE_HEIGHT)
    canvas.backdrop("landscape")
    error = ImageChops.difference(opened(canvas.png()), sprites.load("landscape").convert("RGB"))
    assert max(ImageStat.Stat(error).mean) < 3

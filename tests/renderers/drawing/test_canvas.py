import pytest

from renderers.drawing import theme
from renderers.drawing.canvas import Canvas, Rect


def labelled_box(canvas, rect, label):
    canvas.box(rect, theme.TILE_COLOURS["storm"], 12)
    canvas.text(label, rect.cx, rect.cy, 30, theme.WHITE, "centre")


@pytest.mark.parametrize("beneath", [theme.SHADE, theme.GOLD])
@pytest.mark.parametrize("label", ["1", "22"])
def test_a_part_looks_as_if_drawn_in_place(beneath, label):
    stamped, direct = Canvas(300, 100), Canvas(300, 100)
    for canvas in (stamped, direct):
        canvas.box(Rect(0, 0, 300, 100), beneath, 4)
    for rect in (Rect(10, 10, 90, 50), Rect(110, 30, 90, 50), Rect(205, 30, 80, 60)):
        stamped.part(labelled_box, rect, label)
        labelled_box(direct, rect, label)
    assert stamped.png() == direct.png()

import gc
import weakref

from bot.ui.to_discord import Upload, files


def test_a_sent_picture_is_freed_without_the_collector():
    (file,) = files([Upload("board.png", b"pixels")])
    stream = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert stream() is None
    finally:
        gc.enable()

"""Looking at a server's box, downloading it, and putting another in its place."""

from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

import discord

from bot.boxes.changing import use_box
from bot.boxes.previews import Preview, read_upload
from bot.options.declarations import TEXT_PANEL
from bot.people import allowances
from bot.storage.stores.boxes import ServerBoxes
from bot.tables.model.refusals import Refusal
from bot.tasks.locks import Locks
from bot.ui.interactions.buttons import answers
from bot.ui.interactions.permissions import manages_server
from bot.ui.interactions.request import Request
from bot.ui.interactions.slash import slash
from bot.ui.routes import boxes as routes
from bot.ui.screens import boxes
from bot.ui.screens.screen import Screen, lines
from bot.workers.pool import WorkerCrashed
from engine.formats.box_files import check_name_and_size
from engine.formats.box_identity import box_id, box_of
from engine.formats.components import Components, default_components
from engine.formats.sheets.model import BoxFaults
from renderers.text.box_sheets import workbook

Answer = TypeVar("Answer")

_LONGEST_WORK: Final = 30
_changing = Locks[int]()


def _require_manager(request: Request) -> int:
    if not (request.guild_id and manages_server(request.interaction)):
        raise Refusal("box-managers-only")
    return request.guild_id


async def _stored(request: Request) -> ServerBoxes:
    store = request.runtime.store.boxes
    return ServerBoxes() if request.in_dm else await store.of_server(request.guild_id)


def _form(request: Request, asked: str) -> str:
    return routes.IN_WORDS if request.person[TEXT_PANEL] else asked


async def _game_here_differs(request: Request, box: Components) -> bool:
    here = await request.runtime.store.games.open_in_channel(request.channel_id)
    games = await request.tables.load_each([here] if here and here.status == "playing" else [])
    return any(box_id(box_of(game.history.dealt)) != box_id(box) for game in games)


async def _in_use(request: Request, page: int, form: str, notice: str = "") -> Screen:
    box, stored, form = await request.box(), await _stored(request), _form(request, form)
    manages = manages_server(request.interaction)
    if await _game_here_differs(request, box):
        notice = lines(notice, request.words("ui-box-game-differs"))
    hosts = request.runtime.boxes.hosts
    return boxes.in_use(
        request.words, box, stored, hosts, page, form, manages=manages, notice=notice
    )


async def _apart(request: Request, work: Callable[[], Answer]) -> Answer:
    """Work on a file in the process for slow jobs, which no turn waits for."""
    request.spend(allowances.BOX_FILES)
    async with request.runtime.costly.turn_of(("replay", request.user_id)):
        try:
            return await request.runtime.replay_workers.run(work, within=_LONGEST_WORK)
        except WorkerCrashed:
            raise Refusal("box-too-slow") from None


@slash("box")
@answers(routes.BOX)
async def show(request: Request, *, file: discord.Attachment | None = None) -> Screen:
    return await (_upload(request, file) if file else _in_use(request, 0, routes.PICTURED))


async def _upload(request: Request, file: discord.Attachment) -> Screen:
    guild_id, base = _require_manager(request), await request.box()
    refused = partial(boxes.refused, request.words, may_attach=request.may_attach)
    try:
        check_name_and_size(file.filename, file.size)
    except BoxFaults as error:
        return refused(error.faults)
    read = await _apart(request, partial(read_upload, file.filename, await file.read(), base))
    if isinstance(read, list):
        return refused(read)
    request.runtime.previews.keep(guild_id, Preview(read, box_id(base)))
    return boxes.preview(request.words, read, base, 0)


async def _previewed(request: Request, box: str) -> Preview:
    preview = request.runtime.previews.find(_require_manager(request), box)
    if preview is None or preview.base != box_id(await request.box()):
        raise Refusal("box-preview-gone")
    return preview


@answers(routes.BOX_PREVIEW)
async def preview(request: Request, box: str, page: str) -> Screen:
    file = (await _previewed(request, box)).file
    return boxes.preview(request.words, file, await request.box(), int(page))


@answers(routes.BOX_PAGE)
async def turn_page(request: Request, box: str, page: str, form: str) -> Screen:
    if box in (routes.IN_USE, box_id(await request.box())):
        return await _in_use(request, int(page), form)
    previewed = (await _previewed(request, box)).file.box
    return boxes.previewed_pieces(request.words, previewed, int(page), _form(request, form))


@answers(routes.BOX_DOWNLOAD)
async def download(request: Request) -> Screen:
    if not request.may_attach:
        raise Refusal("cannot-attach")
    words = request.words
    file = (
        words("ui-box-file-name"),
        await _apart(request, partial(workbook, await request.box(), words)),
    )
    return Screen(words("ui-box-downloaded"), file=file, placement="new")


@answers(routes.USE_BOX)
async def use(request: Request, box: str) -> Screen:
    guild_id = _require_manager(request)
    async with _changing[guild_id]:
        if box != box_id(await request.box()):  # Or else this is a second press.
            chosen = await _named(request, box)
            request.spend(allowances.BOX_CHANGES)
            await use_box(request.runtime.leagues, guild_id, request.actor(), chosen)
    return await _in_use(request, 0, routes.PICTURED, request.words("ui-box-changed"))


async def _named(request: Request, box: str) -> Components:
    previous = (await _stored(request)).previous
    for known in filter(None, (default_components(), request.runtime.boxes.hosts, previous)):
        if box_id(known) == box:
            return known
    return (await _previewed(request, box)).file.box

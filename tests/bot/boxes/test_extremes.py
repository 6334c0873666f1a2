"""Whole games on the most extreme boxes that are accepted."""

import pytest

from tests.bot.boxes.owners import owner_of, put_in
from tests.bot.home.test_solo import load, play_out, setup

HEADER = "honey,nuts,wood,cloth,any,tiles,coins,amber,copies\n"
NAMES = "place,name\n" + "".join(f"{place},{'W' * 31}{place}\n" for place in range(8))
BOXES = {
    "least": ("1,,,,,,0,0,18", "gem,1,28", 5),
    "most": (
        "12,,,,,,99,99,100\n3,3,3,3,,,99,99,100\n,,,,12,,99,99,100\n,,,,,12,99,99,100\n,,,,,1,99,99,100",
        "honey,3,300\nnuts,1,300\ngem,2,200\namber,2,200",
        1,
    ),
    "unpayable": ("12,,,,,,99,99,18", "amber,1,1000", 2),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BOXES)
async def test_master_hints_pictures_and_a_review_work(club, name):
    cards, tiles, rivals = BOXES[name]
    ewa = owner_of(club)
    for table in (HEADER + cards, "tile,icons,count\n" + tiles, NAMES):
        page = await put_in(club, ewa, table)
    assert (await ewa.press(page, "Next")).files
    options = await setup(ewa, club.channel)
    await ewa.press(options, "Level", "level-master")
    await ewa.press(options, "One rival", f"rivals-{rivals}")
    for switch in ("Privileges", "Decrees"):
        await ewa.press(options, switch)
    await ewa.press(options, "Start")
    for _ in range(4):
        hinted = await ewa.slash(club.channel, "hint")
        assert ("**Hint:**" in hinted.content, len(hinted.files)) == (True, 1)
        await ewa.press(await ewa.press(hinted, "Play it"), "End turn")
        if not (await load(club)).table.open:
            break
    else:
        await play_out(club, ewa, club.channel)
    review = await ewa.slash(club.channel, "review")
    for custom_id in ("answer:game1:1", "chart:game1", "final-board:game1"):
        assert (await ewa.forge(review, custom_id)).files

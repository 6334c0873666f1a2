"""Lists that outgrow one message."""

import json


async def test_twenty_six_games_are_all_reachable(club):
    for number in range(26):
        channel = club.discord.add_channel(f"table-{number}")
        club.without_pictures(channel)
        await club.deal(club.ola, channel=channel, computers=["easy"])
    for command in ("games", "play"):
        page, reachable = await club.ola.slash(club.ola.dm, command), set()
        while True:
            targets = [each["custom_id"] for each in page.controls]
            targets += [o["value"] for each in page.controls for o in each.get("options", [])]
            reachable |= {target for target in targets if target.startswith("play:")}
            onward = [label for label in page.labels if label in ("Next", "All my games")]
            if not onward:
                break
            await club.ola.press(page, onward[0])
        assert len(reachable) == 26


async def test_a_very_long_log_is_paged_back_to_its_start(club):
    await club.deal()
    for number in range(1, 601):
        club.sql("INSERT INTO turns VALUES ('game1', ?, ?)", number, json.dumps(["tax", "tax"]))
    club.sql("UPDATE games SET state = json_set(state, '$.turns', 600, '$.announced', 600)")
    page = await club.jan.slash(club.channel, "game log")
    told = page.content.count("in tax")
    while "Previous" in page.labels:
        told += (await club.jan.press(page, "Previous")).content.count("in tax")
    assert told == 600

"""Two presses for one seat."""


async def test_two_people_on_the_last_seat(club):
    await club.ola.slash(club.channel, "game new")
    for _ in range(4):
        await club.ola.slash(club.channel, "game add-computer")
    presses = [p.press(club.channel.last, "Join") for p in (club.jan, club.discord.add_user("Ewa"))]
    answers = [await press for press in presses]
    assert sum(bool(each and "All six seats" in each.content) for each in answers) == 1
    assert len((await club.game()).table.seats) == 6

"""An erasure, and then the host's restore of a backup that still has that person."""

from tests.standin.process import until


async def erase_and_restore(world, storm, visitors, by_host):
    bot, invariants = world.bot, world.invariants
    leaver, stayer = await visitors.pair_plays(world.rng.choice(world.guilds))
    # Outside the bot's own folders, where an erasure would rewrite it.
    backup = bot.folder / f"taken-away-{leaver.person.id}.db"
    await _run(bot, "backup", backup)
    invariants.note_backup(backup)
    if not by_host:
        await leaver.erase()
    await until(lambda: not world.sql("SELECT 1 FROM outbox"))
    posted = len(stayer.channel.messages)
    async with storm.bot_killed():
        if by_host:
            invariants.let_go(leaver.person)
            await _run(bot, "erase", leaver.person.id)
            invariants.note_erasure(leaver.person)
        invariants.check()
        invariants.expect_restore(backup)
        await _run(bot, "restore", backup)
        invariants.check()
    await until(lambda: len(stayer.channel.messages) > posted)
    await until(lambda: not world.sql("SELECT 1 FROM outbox"))
    invariants.check()
    assert world.sql("PRAGMA integrity_check") == [("ok",)]


async def _run(bot, *arguments):
    code, output = await bot.command(*arguments)
    assert code == 0, output

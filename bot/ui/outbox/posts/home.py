"""A server's greeting."""

from bot.storage.models.servers import GreetingPost
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens.home import greeting
from renderers.text.words import DEFAULT_LANGUAGE, words_in


@delivers(GreetingPost)
async def greeting_message(delivery: Delivery, _: GreetingPost) -> bool:
    guild = delivery.sender.client.get_guild(int(delivery.row.subject.id))
    words = words_in(guild.preferred_locale.value if guild else DEFAULT_LANGUAGE)
    await delivery.send_once(greeting(words), words)
    return True

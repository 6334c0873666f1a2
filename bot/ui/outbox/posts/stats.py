"""A shared card that release 2 left in the outbox. Handlers now post their own."""

from bot.storage.models.people import CardPost
from bot.tables.services.stats import figures_of
from bot.ui.outbox.delivery import Delivery, delivers
from bot.ui.screens.stats.card import card_screen
from bot.ui.screens.wording import mention
from renderers.text.words import words_in


@delivers(CardPost)
async def card(delivery: Delivery, post: CardPost) -> bool:
    words, user_id = words_in(post.language), int(delivery.row.subject.id)
    figures = await figures_of(
        delivery.runtime.store, user_id, post.guild_id, delivery.tables.now()
    )
    screen = card_screen(words, words("ui-stats", person=mention(user_id)), post.name, figures)
    await delivery.send(screen, words)
    return True

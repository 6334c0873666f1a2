"""A table's messages that ask for something, as they stand now. One that is over has no buttons."""

from bot.storage.models.lobbies import HostPost, InvitationPost, RollCallPost, TermsPost
from bot.storage.models.posts import NoticePost
from bot.storage.models.subjects import Post
from bot.tables.model.game import Game
from bot.ui.screens import notices
from bot.ui.screens.lobbies import invitations
from bot.ui.screens.lobbies.lobby import name_of
from bot.ui.screens.screen import Screen
from renderers.text.words import Words


def prompt(words: Words, game: Game, post: Post) -> Screen:
    match post:
        case InvitationPost():
            return invitations.invitation(words, game, post)
        case HostPost():
            return invitations.to_host(words, game, post)
        case RollCallPost():
            return invitations.roll_call(words, game)
        case TermsPost():
            return invitations.changed_terms(words, game, post)
        case NoticePost() if screen := notices.notice(words, game, post):
            return screen
        case NoticePost():
            return Screen(f"-# {words(f'post-over.{post.topic}')}")
    return Screen(f"-# **{name_of(game.table)}** · {words('ui-lobby-ended.moved')}")

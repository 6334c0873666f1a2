"""A league's buttons."""

from typing import Final

from bot.ui.routes.route import ANY_PAGE, KEY, Part, Route

_LEAGUE: Final = Part("[a-z0-9]{1,8}")
_SURE: Final = Part("sure", optional=True)

NEW_LEAGUE: Final = Route("league-new")
JOIN_LEAGUE: Final = Route("league-join", _LEAGUE)
LEAVE_LEAGUE: Final = Route("league-leave", _LEAGUE, _SURE)
LEAGUE_SETTINGS: Final = Route("league-settings", _LEAGUE)
LEAGUE_OPTION: Final = Route("league-option", _LEAGUE, KEY)
LEAGUE_DATE: Final = Route("league-date", _LEAGUE)
START_LEAGUE: Final = Route("league-start", _LEAGUE, _SURE)
MOVE_LEAGUE: Final = Route("league-move", _LEAGUE)
END_LEAGUE: Final = Route("league-end", _LEAGUE, Part("finish|cancel", optional=True))
STANDINGS: Final = Route("league-standings", _LEAGUE, ANY_PAGE)
NEXT_SEASON: Final = Route("league-next", _LEAGUE)
ANSWER_END: Final = Route("league-end-answer", _LEAGUE, Part("yes|no"))
REMOVE_ENTRANT: Final = Route("league-remove", _LEAGUE, Part("[0-9]{1,19}", optional=True))
READMIT_ENTRANT: Final = Route("league-readmit", _LEAGUE)
ENTRANTS: Final = Route("league-entrants", _LEAGUE)
LEAGUE_GAMES: Final = Route("league-games", _LEAGUE, ANY_PAGE)
LEAGUES: Final = Route("leagues")

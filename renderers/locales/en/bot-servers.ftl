## A server

ui-server =
    { "**" }Defaults for new tables**
    { $defaults }
    { "**" }Games in this server**
    { $others }
    Channels for games: { $channels }
    Results: { $results }
ui-no-default = no default
ui-all-channels = all
ui-no-results-channel = only at the table
ui-choose-channels = Channels that take games (all)
ui-choose-results = Channel for results (none)
ui-server-settings = Settings
ui-overview = Tables
    .heading = { $n ->
        [0] This server has no open tables.
       *[other] { "**" }Open tables: { $n }** · stalled: { $stalled }
    }
ui-trouble =
    .damaged = Damaged: it can only be cancelled
    .blocked = Needs permissions, or a move
    .abandoned = Abandoned
    .parked = Nobody is playing
    .paused = Paused
    .idle = Stalled
ui-unseen-table = Game { $game }
ui-in-lobby = In the lobby: { $seated }/{ $size } seated.
ui-last-active = last active { $when }
ui-cancel-a-table = Cancel a table
post-result-footer = Result of game { $game }
refusal-no-games-here = In this server, games are played in { $channels }. Open yours there, or use </game find>.
refusal-server-managers-only = That needs the **Manage Server** permission. To find a game, use </game find>.
refusal-too-many-channels = At most { $most } channels can be listed. With none listed, all take games.

## Commands

cmd-server = This server's settings (Manage Server), and its tables (moderators)
    .name = server
    .channel = Add it to the channels that take games, or take it off that list
    .channel-name = channel
    .results = The channel that gets each game's result
    .results-name = results

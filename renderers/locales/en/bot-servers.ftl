## A server

ui-server =
    { "**" }Defaults for new tables**
    Privileges: { $privileges } · Decrees: { $decrees }
    Clock: { $pace }
    Language: { $language }
    { "**" }Games in this server**
    Threads: { $threads }
    -# If on, each game gets one, archived at its end.
    Tidy: { $tidy }
    -# If on, old turns lose their picture and buttons.
    Channels for games: { $channels }
    Results: { $results }
ui-threads = Threads
ui-tidy = Tidy
    .fast = fast games
ui-no-default = no default
ui-hosts-language = the host's
ui-all-channels = all
ui-no-results-channel = only at the table
ui-default-pace = Default time for a turn
ui-default-language = Default language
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
    .pace = Default time for a turn
    .pace-name = pace
    .language = Default language of public messages
    .language-name = language
    .privileges = Whether new tables have privileges by default
    .privileges-name = privileges
    .decrees = Whether new tables have decrees by default
    .decrees-name = decrees
    .threads = Give each game a thread, archived when it ends
    .threads-name = threads
    .tidy = Take the picture and buttons off earlier turns
    .tidy-name = tidy
    .channel = Add it to the channels that take games, or take it off that list
    .channel-name = channel
    .results = The channel that gets each game's result
    .results-name = results

## Names

league-usual-name = League
league-title = { $name }, season { $season }
league-footer = League { $id }
league-table = Table { $table }
league-table-in-round = Table { $round }.{ $table }
league-round = Round { $round } of { $rounds }
league-final = Final standings
league-erased = Former player
league-undrawable = Player
league-status =
    .sign_up = Signing up
    .playing = Under way
    .finished = Finished

## The sign-up

league-about = In each round you play **{ $games } games at once**, one in each seat. You score a point for each rival that you finish ahead of.
league-seats = { $n } at a table
league-rounds = { $n ->
        [one] { $n } round
       *[other] { $n } rounds
    }
league-length = { $n ->
        [one] One round, of at most { $time }
       *[other] { $n } rounds, each of at most { $time }
    }
league-starts = Starts { $when }
league-waits = Starts when the organiser says
league-nobody = Nobody has signed up yet. Press **Join**.
league-signed-up = **Signed up ({ $count }):** { $names }
league-settings = Settings
league-new = New league
league-no-date = No date: I will press Start
league-choose =
    .table = Seats at a table
    .rounds = Rounds
    .pace = Time for a turn
    .date = Start date
    .league = Choose a league
league-none = There is no league under way. Someone with **Manage Server** can open one with </league new>.
league-which = Which league?
league-opened = The sign-up for { $league } is open. To play in it yourself, press **Join** there.
league-joined = You are in { $league }. When it starts, your { $games } games open in their own threads, and I call you on each of your turns. </settings> sets the quiet hours in which your clock stops.
league-you-are-in = ✅ You are signed up.
league-left = You have left { $league }.
league-ask-smaller = Only { $count } have signed up, and a table has { $seats } seats. Start with tables of { $count }?
league-started = The season has started. Its tables open a few seconds apart, and it needs nothing more from you.
league-too-few = { $league } in { $channel } was due to start, but fewer than two have signed up. The sign-up stays open: start it with </league start>, or choose another date in **Settings**.

## Threads

league-no-threads = ⚠️ I cannot open the league's threads in { $channel }. { $cause }
league-cause =
    .cannot-make-thread = I need the permission **Create Public Threads** there.
    .cannot-post-forum = I need the permission **Create Posts** there.
    .needs-tag = The forum requires a tag, and has none that I may use.
    .too-many-threads = The server has as many active threads as Discord allows. Close a few.
    .thread-name-blocked = AutoMod blocks the league's name.
    .channel-gone = That channel has been deleted.
league-goes-on = The start goes on by itself once that is mended. Or use </league start> in another channel, to move the league there.
league-try-again = Try again
league-move-here = Move the league here
league-retrying = I am trying again to open the missing tables.
league-welcome = 🏆 A game of { $league } for { $players }. There are no hints or pauses, and a seat lost to a computer counts as last.

## The season

league-opening = the tables are opening.
league-progress = { $over } of { $games } games over. Last day: { $when }
league-ending = the season is ending.
league-round-open = 🏆 { $league }: every table of round { $round } is open. Computer merchants finish any game that is still going on { $date }.
league-last-day = ⏳ This round of { $league } ends { $when } ({ $date }). Computer merchants then finish the game for everyone.
league-scoring = A point for each rival beaten, and half for a tie. Then wins, then amber.
league-points = { $points } pts
league-line = { $place }) { $name }: points { $points }, wins { $wins }, amber { $amber }, games { $games }
league-out = out
league-more = and { $n } more
league-column =
    .games = Games
    .points = Pts
league-my-games = My games and standings
league-standings = Standings
league-your-games = **Your games**
league-you-are-out = You have left or lost a seat, so you are not in later rounds.
league-game =
    .place = place { $place }
    .lost = seat lost
    .void = called off, so a tie
    .unplayed = not played
    .opening = opens soon
    .damaged = cannot be loaded
league-leave = Leave the league
league-ask-leave = Leave { $league }? A computer merchant takes your seat in each open game, those games count as last places, and you cannot join again this season.

## The end

league-end = End the season
league-finish = Finish it now
league-cancel = Cancel the league
league-ask-cancel = Cancel { $league } and its sign-up?
league-ask-end =
    End { $league } early?
    - **Finish it now**: computer merchants finish the open games, and the leader is the champion.
    - **Cancel the league**: the open games are cancelled, and nobody is.
league-finishing = Computer merchants are finishing the open games. The podium follows.
league-cancelled = This league has ended with no champion.
league-champion = { $count ->
        [one] 👑 The champion is { $names }!
       *[other] 👑 The title is shared by { $names }!
    }
league-next-season = Next season
league-next-is-open = The next season's sign-up is open.

## Refusals

refusal-league-unknown = I cannot find that league. </league standings> shows this server's.
refusal-league-damaged = This league cannot be loaded. Its games go on, and a moderator can close it with </league end>.
refusal-league-channel-busy = That channel already has a league. Use another channel, or </league end> first.
refusal-league-managers-only = Opening a league takes the permission **Manage Server**.
refusal-league-organiser-only = Only the league's organiser or a moderator (Manage Messages) can do that.
refusal-league-name-too-long = A league's name can have at most { $most } characters.
refusal-league-over = That season is over.
refusal-league-started = The season has already started. </league standings> shows how it is going.
refusal-league-already-in = You are already signed up.
refusal-league-not-in = You are not in this league.
refusal-league-full = The league is full: it takes at most { $most } players.
refusal-league-too-few = A league takes at least two players. Wait for more to join.

## Commands

cmd-league = Run a league, or play in one
    .name = league
cmd-league-new = Post a league's sign-up here (Manage Server)
    .name = new
    .title = What the league is called
    .title-name = name
    .table = Seats at a table, which is also each player's games in a round. By default 4
    .table-name = table
    .rounds = How many rounds. By default 1
    .rounds-name = rounds
    .pace = Time for each turn. By default the server's, or 24 hours
    .pace-name = pace
    .privileges = Variant: each merchant drafts a special power
    .privileges-name = privileges
    .decrees = Variant: races for extra amber and coins
    .decrees-name = decrees
    .start = The day on which it starts by itself, at noon. By default you start it
    .start-name = start
    .language = The language of public messages. By default the server's, or yours
    .language-name = language
cmd-league-join = Sign up for the league
    .name = join
cmd-league-leave = Leave the league
    .name = leave
cmd-league-start = Start the season (organiser or moderator)
    .name = start
cmd-league-end = End the season early (organiser or moderator)
    .name = end
cmd-league-standings = The league's table, and your own games
    .name = standings

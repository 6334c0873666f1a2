## Names

league-usual-name = League
league-title = { $name }, season { $season }
league-footer = League { $id }
league-table = Table { $table }
league-table-in-round = Table { $round }.{ $table }
league-round = League round { $round } of { $rounds }
    .short = Round { $round } of { $rounds }
league-game-round = Game round { $round }
league-final = Final standings
league-erased = Former player
league-undrawable = Player
league-status =
    .sign_up = Signing up
    .playing = Under way
    .finished = Finished

## The sign-up

league-about = In each round you play **{ $games } games at once**, one in each seat. You score a point for each rival that you finish ahead of.
league-length = { $n ->
        [one] One round, of at most { $time }
       *[other] { $n } rounds, each of at most { $time }
    }
league-starts = Starts { $when }
league-waits = Starts when the organiser says
league-nobody = Nobody has signed up yet. Press **Join**.
    .left = Nobody is left in the league.
league-signed-up = **Signed up ({ $count }):** { $names }
league-still-in = **Still in ({ $count }):** { $names }
league-settings = Settings
league-new = New league
league-no-date = No date: I will press Start
league-choose =
    .date = Start date
    .league = Choose a league
    .remove = Remove an entrant
    .readmit = Let someone sign up again
league-none = There is no league under way. Someone with **Manage Server** can open one with </league new>.
league-which = Which league?
league-opened = The sign-up for { $league } is open. To play in it yourself, press **Join** there.
league-joined = You are in { $league }. When it starts, your { $games } games open in their own threads, and I call you on each of your turns. </settings> sets the quiet hours in which your clock stops.
league-you-are-in = ✅ You are signed up.
league-ask-early = The entrants expect no game before { $date }. If you start now, each one's clock waits until then, or until they play. Start early?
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
league-welcome = 🏆 A game of { $league } for { $players }. There are no hints, and a seat that a computer takes over or mostly plays counts as last.

## The season

league-opening = the tables are opening.
league-progress = { $over } of { $games } games over. Last day: { $when }
league-ending = the season is ending.
league-round-open = 🏆 { $league }: every table of round { $round } is open. Computer merchants finish any game that is still going on { $date }.
league-last-day = ⏳ This round of { $league } ends { $when } ({ $date }). Computer merchants then finish the game for everyone.
league-scoring = A point for each rival beaten, and half for a tie. Then wins, then amber.
league-points = { $points } pts
    .one = { $points } pt
league-line = { $place }) { $name }: points { $points }, wins { $wins }, amber { $amber }, games { $games }
league-out = out
league-more = and { $n } more
league-column =
    .games = Games
    .points = Pts
league-my-games = My games and standings
league-standings = Standings
league-show = Show the league
league-your-games = **Your games**
league-earlier-round = - Round { $round }: { $each } = { $total }
league-you-are-out = You have left, been removed or lost a seat, so you are not in later rounds of the league.
league-game =
    .place = place { $place }
    .place-among-people = place { $place }, not counting seats left to computers
    .lost = seat lost
    .not-yours = mostly played by a computer
    .void = called off, so a tie
    .unplayed = never got under way
    .opening = opens soon
    .damaged = cannot be loaded
league-leave = Leave the league
league-ask-leave = Leave { $league }? A computer merchant takes your seat in each open game for good, and those games earn you nothing. You cannot join again this season.

## The end

league-end = End the season
league-finish = Finish it now
league-cancel = Cancel the league
league-ask-cancel = Cancel { $league } and its sign-up?
league-ask-end =
    End { $league } early?
    - **Finish it now**: computer merchants finish the open games, and the leader is the champion. Games that have not reached their own round 3 count for nothing.
    - **Cancel the league**: the open games are cancelled, and there is no champion.
    .agreement = You play in it, so either takes every entrant's yes.
    .held = A holiday has kept some games from getting under way. If it was the leader's, and those games could have cost them the lead, finishing now crowns nobody.
league-champion = { $count ->
        [one] 👑 The champion is { $names }!
       *[other] 👑 The title is shared by { $names }!
    }
league-next-season = Next season
league-next-is-open = The next season's sign-up is open.

## Refusals

refusal-league-unknown = I cannot find that league. </league standings> shows this server's.
refusal-league-damaged = This league cannot be loaded. Its games go on, and a moderator can close it with </league end>.
refusal-league-channel-busy = That channel already has a league. </league standings> shows it. Open the new one in another channel.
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
    .start = The day on which it starts by itself, at noon. By default you start it
    .start-name = start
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
league-ended =
    .sign-up = The sign-up was cancelled.
    .finish = The season was ended early. Computer merchants finish any open games, and the result follows.
    .cancel = The season was cancelled, so it has no champion.
    .unplayed = The season is over. No game counted, so it has no champion.
    .held = The season is over, with no champion. The leader's holiday kept games from being played that could have cost them the lead.
    .damaged = The league is closed, and its channel is free. Its games go on.
league-ended-by = That was asked for by { $person }.
league-end-proposed = **{ $person }** asks to end { $league } early: { $what }. It takes every entrant's yes ({ $missing } to go), and the request lapses { $when }.
    .finish = computer merchants would finish the open games
    .cancel = it would be cancelled, with no champion
league-agree = End it
league-others-must-agree = You have said yes. The season goes on until every entrant has.
league-all-agreed = Everyone has agreed, so the season ends now.
league-plays-on = You have said no, so the season goes on.
league-over =
    .trouble = the threads are no longer held up.
    .too_few = the sign-up is closed.
    .stopped = the last day is no longer held up.
    .end_proposed = the request to end the season is closed.
    .terms = the terms changed during the sign-up, which is now closed.
    .next_season = the sign-up is closed.
league-stopped =
    .blocked = ⚠️ { $league }: I cannot post at one of its tables, so that game's clock and the round's last day wait. Let me view and write in its thread, or have the game moved or cancelled.
    .paused = ⏸️ { $league }: one of its games is paused, so the round's last day waits until it is resumed.
    .away = 🏖️ { $league }: a game waits for an entrant who is away, so the round's last day waits too, for at most { $time } of one person's holidays in a game. To go on without them, an organiser or moderator who does not play can remove them.
    .grace = ⏳ { $league }: an entrant who signed up on other terms has longer for their first turn, so the round's last day waits for that turn.
league-waiting =
    .blocked = waiting, as I cannot post at a table
    .paused = waiting, as a game is paused
    .away = waiting, as a player is away
    .grace = waiting for a first turn on earlier terms
league-going-on = ▶️ { $league }: every table can be played at again. The round's last day is now { $date }.
league-restored = ⚠️ The bot was restored from a backup, so later results of { $league } may be lost. The league goes on from where it stood.
league-podium-undone = -# This result no longer stands: the bot was restored from a backup made before it.
league-terms-changed = The terms of { $league } have changed. Stay, or leave at no cost.
league-next-invites = 🏆 The sign-up for { $league } is open. Press **Join** to play again.
league-next-under-way = Season { $season } is already under way.
league-provisional = -# **Provisional:** running games count as they stood { $when }.
    .short = provisional
league-all-games = All games
league-no-games = No game is running now.
league-entrants = Entrants
league-remove = Remove
league-ask-remove = Remove { $person } from the league? A computer merchant takes their seats for good.
league-was-removed = { $person } is removed. I will tell them by DM.
league-readmitted = { $person } may sign up again.
league-you-were-removed = The organiser has removed you from { $league }. You can sign up again only if they let you.
refusal-league-removed = The organiser has removed you from this league. You can sign up again only if they let you.
refusal-league-no-such-entrant = { $person } is not in this league.
refusal-league-neutral-only = You play in this league, so you cannot remove a rival. A moderator who does not play can.
refusal-league-in-private-thread = A league's games need public threads, and this thread is private. Open it in a channel: a private channel keeps its threads private.
refusal-league-no-proposal = Nobody is asking to end the season now.
refusal-league-proposal-open = The entrants have been asked already. That request lapses { $when }.
refusal-league-proposal-declined = Someone has said no. You can ask again { $when }, or leave with </league leave>.
refusal-league-next-by-organiser = The next season is opened by the organiser, or by someone with **Manage Server**.

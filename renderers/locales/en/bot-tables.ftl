## Confirmations

ui-never-mind = Never mind
ui-nothing-changed = Nothing has changed.
ui-ask-cancel = Cancel the game { $channel } for everyone? It cannot be resumed.
    .solo = Cancel this game against computers? It will count for nothing, and cannot be resumed.
ui-cancel-game = Cancel the game
ui-ask-propose = The game { $channel } is under way, so it is cancelled only if every player agrees. Ask them? To stop without asking, use </game leave>, which counts as a loss.
ui-propose-game = Ask to cancel
ui-others-must-agree = You have said yes. The game goes on until everyone has.
ui-said-no = You have said no, so nothing changes.
ui-agree = Cancel it
ui-play-on = Play on
ui-cancelled = The game is cancelled.
ui-seat-is-yours = The seat is yours.
ui-offer-made = The seat is on offer. It changes hands when they accept.
ui-computer-seated = A computer merchant has taken the seat.
ui-accept = Take the seat
ui-decline = No, thanks

## News from a table

post-warning = ⏰ { $mention }, your time runs out { $when }. A computer merchant would then finish this turn.
post-timed-out = { $mention }, time ran out { $misses } times in a row, so a computer merchant now plays for you. One press takes your seat back.
    .league = { post-timed-out } If the game ends without you, you play no later round of the league.
post-paused = ⏸️ The game is paused. The host or a moderator can resume it at any time, and any player { $when }.
    .league = ⏸️ The game is paused. The league's organiser or a moderator can resume it at any time, and any player { $when }.
post-paused-until = ⏸️ The game is paused until { $time } ({ $when }). The host or a moderator can resume it sooner.
post-resumed = ▶️ The game goes on.
post-parked = 💤 Nobody is left playing, so the game is parked until someone takes their seat back.
post-cancelled = The game is cancelled.
post-cancelled-by = { $person } has cancelled the game.
post-cancel-proposed = { $player } asks to cancel the game, with no result. { $mentions }: it takes everyone's yes, within a round.
post-cancel-agreed = Everyone has agreed, so the game is cancelled.
post-cancel-declined = { $player } wants to play on, so the game goes on.
post-computers-finish = ⏰ The league's round is over, so computer merchants finish this game.
post-restored = ⚠️ The bot was restored from a backup, so later turns may be lost. The game goes on from here, with a fresh clock.
post-resigned-parked = { $player } leaves the game.
post-gone-parked = { $player } is no longer on this server.
post-away-covered-parked = 🏖️ { $player } is away until { $date }.
post-timed-out-parked = { $mention }, time ran out { $misses } times in a row. One press takes the seat back.
post-lobby-empty = Everyone has left, so the lobby is closed.
post-lobby-expired = The lobby is closed after { $lobby_days } idle days. </game new> opens another.
post-moved = The game goes on here.
post-moved-away = The game has moved to { $channel }.
post-resigned = { $player } leaves the game, and a computer merchant takes the seat.
post-left-league = { $player } leaves the league, and a computer merchant takes the seat.
post-removed-from-league = { $player } has been removed from the league, and a computer merchant takes the seat.
post-gone = { $player } is no longer on this server, so a computer merchant takes the seat.
post-replaced = A computer merchant now plays for { $player }, who can take the seat back.
post-back = { $player } is back.
post-offer = { $mention }, would you like to take over from { $player }?
post-took-over = { $player } takes over the seat.
post-declined = The offer to take over from { $player } is declined.
post-away-covered = 🏖️ { $player } is away until { $date }. A computer merchant plays until then.
post-new-host = { $player } is now the host.

## Finding a game

refusal-no-game-here = There is no game in this channel.
refusal-no-games = You are in no game just now.
refusal-unknown-game = I cannot find that game. </games> lists yours.
refusal-lost-in-restore = I was restored from a backup made before this game, so it is lost, and its messages no longer hold.
    .league = { refusal-lost-in-restore } Its league goes on from where it stood then.
refusal-name-the-game = That could be several games. Choose one in the option `{ cmd-game-move.game-name }`.
refusal-elsewhere = That game is in { $channel }.
refusal-server-only = That works in a server's channel, not in DMs.
refusal-not-started = The game has not started. The host presses **Start**.
refusal-started = The game has already started.
refusal-closed = That game has ended.
refusal-unfinished = That takes a finished game: a record shows the bag and every hand.
refusal-no-rematch-yet = That game is not over, so it has no rematch yet.
refusal-unloadable = Game `{ $game }` cannot be loaded. Its host or a moderator can free the channel with </game cancel>.

## Seats

refusal-channel-busy = That channel already has a game. Use a thread or another channel.
refusal-already-seated = You are already seated.
refusal-not-seated = You have no seat in this game. </board> lets you watch.
refusal-table-full = Every seat at this table is taken. </game find> lists other tables.
refusal-merchant-taken = Someone has chosen that merchant. Choose another.
refusal-too-few = It takes at least two. Wait for someone to join, or add a computer.
refusal-unconfirmed = { $count ->
        [one] One seat is still waiting for its player.
       *[other] { $count } seats are still waiting for their players.
    } Start without them?
refusal-no-such-computer = No such computer merchant sits at this table.
refusal-stale-lobby = The lobby has just changed, so nothing was done. Check it, and press again if need be.
refusal-host-only = Only the host, { $person }, can do that.
refusal-host-or-moderator = Only the host or a moderator (Manage Messages) can do that.
refusal-moderator-only = This game has no host, so only a moderator (Manage Messages) can do that.
refusal-players-only = Only this game's players can do that.
refusal-already-left = You have already left this game.
refusal-proposal-declined = Someone has just said no. You can ask again after a round, or use </game leave>.
refusal-computers-finish = Computer merchants are finishing this game, so nobody else can play in it.
refusal-turn-has-come = Your turn has come, so there is nothing to plan. Play it now.
refusal-plan-ends-game = That purchase would end the game, and a plan never does. Make it on your turn.
refusal-not-paused = The game is not paused.
refusal-resume-later = Only the host or a moderator can resume it now. Any player can { $when }.
    .league = Only the league's organiser or a moderator can resume it now. Any player can { $when }.
refusal-seat-active = That seat is in use. It can be replaced once its player has left, has been replaced by a computer, or has kept a game with no clock waiting for { $days } days.
refusal-name-the-seat = Several seats can be replaced. Choose one in the option `{ cmd-game-replace.seat-name }`.
refusal-computer-already = A computer merchant already plays that seat. To offer it to someone, fill in `{ cmd-game-replace.person-name }`.
refusal-had-another-seat = Whoever has held a seat in this game can return only to that seat.
refusal-no-offer = That seat is not on offer to you.
refusal-not-a-member = A seat can be offered only to a person on this server.
refusal-not-in-server = You are no longer on that game's server. Rejoin it first.

## Faults

refusal-not-stored = I cannot use my database just now, so **that was not stored**. Try again in a moment.
refusal-discord-down = Discord did not answer me. Try again in a moment.
refusal-bug = Something went wrong on my side. Try again. In a game, </play> shows where it stands.

## Commands

cmd-game-cancel = Call a game off. From round 3, every player must agree
    .name = cancel
    .game = Which game. By default this channel's
    .game-name = game
cmd-game-pause = Stop the game and its clock (host or moderator)
    .name = pause
cmd-game-resume = Go on with a paused game
    .name = resume
cmd-game-replace = Offer an absent player's seat to another person, or give it to a computer
    .name = replace
    .seat = Whose seat
    .seat-name = seat
    .person = Who is offered it. By default a computer merchant takes it
    .person-name = person
cmd-game-move = Bring a game to a free channel of this server (host or moderator)
    .name = move
    .game = Which game
    .game-name = game
    .channel = Where to. By default here
    .channel-name = channel
post-after-cancel = </game new> opens another.
    .league = In the league it counts as a tie, or for nothing if it had not reached round 3.
post-season-ended = 🏁 The season has been ended early, so computer merchants finish this game.
post-season-cancelled = This game is cancelled, and so is its league.
refusal-no-pause-in-a-league = You play in this league, so you cannot pause its games. Its organiser or a moderator can, if they do not play in it.
refusal-no-substitutes-in-a-league = A league's seat cannot go to another person. A computer merchant plays it if its player is gone.
refusal-rivals-game = You play in this league, so you cannot cancel your rivals' game. Its own players can agree to, or a moderator who is not in the league can.
refusal-out-of-the-league = You are out of this league, so a computer merchant keeps the seat.
ui-break = Break
post-break = ☕ { $player } has called a break until { $time } ({ $when }). The clock is stopped.
ui-end-break = End the break
post-break-over = ▶️ The break is over.
refusal-on-a-break = The table is on a break, and goes on { $when }.
refusal-others-break = Only the player who called this break, or the host, can end it early. It ends { $when }.
refusal-no-breaks = Breaks are for games of 15 minutes a turn or less. For a longer absence, use </away>.
refusal-no-breaks-in-a-league = A league's games have no breaks.
refusal-no-breaks-left = You have had your { $most } breaks in this game. Another player can call one, or the host can use </game pause>.
cmd-game-break = Stop a fast game's clock for 15 minutes, twice a game
    .name = break

## Holding a table up

post-away = 🏖️ { $player } is away until { $date }. The table waits.
    .briefly = 🏖️ { $player } is away. When their turn comes, the table waits for at most { $hold }.
post-hold-over = ▶️ { $player } has held the game for { $hold } in all, which is the limit at this pace. The game goes on.
refusal-held-too-long = Your breaks, pauses and holidays have held this game for { $time }, which is the limit at this pace.

## Requests that take everyone's yes

ui-slow-down = Finish over days
ui-slowed = Everyone has agreed, so this is now a slow game.
post-slow-proposed = { $player } asks to finish this game over days, at { $pace } a turn. { $mentions }: it takes everyone's yes, within a round.
post-slow-declined = { $player } wants to play on now, so the pace stays.
post-slowed = 🌙 Everyone has agreed, so the game goes on over days, at { $pace } a turn.
post-over =
    .offer = This offer of a seat is closed.
    .cancel-proposed = This request to cancel the game is closed.
    .slow-proposed = This request to finish over days is closed.
    .roll-call = This check of who is here is over. Anyone who did not answer can join again, and has lost nothing.
refusal-no-proposal =
    .cancel = Nobody is asking to cancel the game now. </game cancel> asks anew.
    .slow = Nobody is asking to finish over days now.
refusal-cannot-slow-down = Only a running game of 15 minutes a turn or less can become a slow one, and not in a league.

## Leaving, resigning and claiming the win

ui-ask-leave = Leave the game { $channel }? A computer merchant takes your seat at once.
    .loss = It counts as your loss unless you come back.
    .loss-later = If the game reaches round 3, it counts as your loss unless you come back.
    .parked = Leave the game { $channel }? Nobody else is playing, so it is parked.
    .free = Leave the game { $channel }? Its terms changed after you sat down, so it will count for nothing for you.
    .league = ⚠️ **This can end your season.** Unless you come back before this game ends, it earns you no points, and you play no later round of the league. Your other open games go on.
    .or-resign = Or **Resign**, which ends the game now as your rival's win.
ui-leave-game = Leave the game
ui-left-game = You have left, and will not be pinged again. </play> in the game's channel brings you back.
    .parked = You have left, and the game is parked. </play> in its channel brings you back.
ui-ask-resign = Resign the game { $channel }? It ends now, and counts as your loss.
ui-resign = Resign
ui-resigned = You have resigned.
ui-claim = Claim the win
ui-claimed = The game is over, and you have claimed the win.
post-may-claim = The last person playing can claim the win, or play on.
refusal-cannot-claim = The win can be claimed only by the last person left in a game that has reached round 3.
refusal-cannot-resign = You can resign only a duel that has reached round 3, while you are both in it. </game leave> works in any game.
refusal-host-invites = This table is by invitation, so only its host, { $person }, or a moderator can offer a seat to someone new.
cmd-game-resign = Give up. A duel ends at once, and your rival wins
    .name = resign

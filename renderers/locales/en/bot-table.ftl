## The lobby

ui-lobby-title =
    ## Trakty i Kontrakty
    A trading race for 2 to 6: buy goods on the road, fulfil contracts, and gather the most amber.
ui-lobby-rematch =
    ## Rematch
    Press **Join** to confirm your seat. The first seat starts.
ui-lobby-dealt = ## Trakty i Kontrakty
ui-lobby-closed = This lobby is closed.
ui-lobby-waiting = It takes two: **Join**, or the host can **Add computer**.
ui-lobby-ready = The host can **Start** once everyone is seated.
ui-seat-host = { $player } · host
ui-seat-unconfirmed = { $player } · waiting for { $mention }
ui-privileges = Privileges
    .about = Privileges (a special power for each merchant): { $state }
ui-decrees = Decrees
    .about = Decrees (races for extra rewards): { $state }
ui-hints = Hints
    .about = Hints (always on if you play alone): { $state }
ui-on = on
ui-off = off
ui-clock = Clock: { $pace }
ui-pace = { $time } a turn
ui-usual-pace = { $time } a turn, or none if you play alone
ui-no-clock = no clock
ui-minutes = { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
ui-hours = { $n ->
        [one] { $n } hour
       *[other] { $n } hours
    }
ui-days = { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
ui-join = Join
ui-leave = Leave
ui-add-computer = Add computer
ui-start = Start
ui-start-anyway = Start without them
ui-choose-merchant = Choose your merchant
ui-choose-computer = Add or remove a computer merchant
ui-choose-pace = Choose the time for a turn
ui-add-level = Add a computer: { $level }
ui-remove-computer = Remove { $computer }
ui-open-in-thread = Open it in a new thread
ui-clear = Clear the abandoned game
ui-thread-name = Trakty i Kontrakty · { $host }
ui-forum-intro = A game of Trakty i Kontrakty.
ui-lobby-opened = The lobby is open in { $channel }, and you are its host.
ui-joined = You play { $merchant }.
ui-left-lobby = You have left the lobby.
ui-computer-add = A computer merchant has sat down.
ui-computer-remove = The computer merchant has left.
ui-option-set = The table's options have changed.
ui-dealt = The cards are dealt.

## Confirmations

ui-never-mind = Never mind
ui-nothing-changed = Nothing has changed.
ui-ask-cancel = Cancel the game in { $channel } for everyone? It cannot be resumed.
ui-cancel-game = Cancel the game
ui-cancelled = The game is cancelled.
ui-ask-resign = Leave the game in { $channel }? A computer merchant takes your seat at once, and the game counts as your loss unless you come back.
ui-resign = Leave the game
ui-resigned = You have left, and will not be pinged again. /{ cmd-play.name } in the game's channel brings you back.
ui-seat-is-yours = The seat is yours.
ui-offer-made = The seat is on offer. It changes hands when they accept.
ui-computer-seated = A computer merchant has taken the seat.
ui-accept = Take the seat
ui-decline = No, thanks

## Turn messages

post-deal = { "**" }The game begins.** Order of play: { $order }.
post-your-turn = { $round ->
        [0] { $player }, choose a privilege.
       *[other] Round { $round }: your turn, { $player }.
    }
post-next = Next: { $player }.
post-timed-out-turn = ⏰ Time ran out, so a computer merchant finished this turn:
post-see-log = -# Earlier turns are in /{ cmd-game.name } { cmd-game-log.name }.
post-commitment = Shuffle hash: `{ $hash }`
post-seed = Shuffle seed: `{ $seed }`
post-footer = Game { $game } · turn { $turn }
post-bare = The game has moved on. Press **Play** to see it.

## News from a table

post-warning = ⏰ { $mention }, your time runs out { $when }. A computer merchant would then finish this turn.
post-timed-out = { $mention }, time ran out { $misses } times in a row, so a computer merchant now plays for { $player }. One press takes the seat back.
post-paused = ⏸️ The game is paused. The host or a moderator can resume it at any time, and any player { $when }.
post-resumed = ▶️ The game goes on.
post-parked = 💤 Nobody is left playing, so the game is parked until someone takes their seat back.
post-cancelled = The game is cancelled. /{ cmd-game.name } { cmd-game-new.name } opens another.
post-lobby-empty = Everyone has left, so the lobby is closed.
post-lobby-expired = The lobby is closed after { $lobby_days } idle days. /{ cmd-game.name } { cmd-game-new.name } opens another.
post-moved = The game goes on here.
post-moved-away = The game has moved to { $channel }.
post-resigned = { $player } leaves the game, and a computer merchant takes the seat.
post-gone = { $player } is no longer on this server, so a computer merchant takes the seat.
post-replaced = A computer merchant now plays for { $player }, who can take the seat back.
post-back = { $player } is back.
post-offer = { $mention }, would you like to take over from { $player }?
post-took-over = { $player } takes over the seat.
post-declined = The offer to take over from { $player } is declined.
post-away = 🏖️ { $player } is away until { $date }. The table waits.
post-away-covered = 🏖️ { $player } is away until { $date }. A computer merchant plays until then.
post-new-host = { $player } is now the host.

## DMs

post-turn-dm = { "**" }Your turn** in { $title } ({ $channel }).
post-nudge = Your turn in { $title } ({ $channel }) is still open: take your free Travel, or end it.
post-reminder = { $n ->
        [one] { "**" }A game is waiting for you.**
       *[other] { "**" }{ $n } games are waiting for you.**
    }
post-reminder-here = { $mention }, the table is waiting for you.
post-blocked = I cannot post in { $title } ({ $channel }), so the clock of game `{ $game }` is stopped. Let me view that channel and send messages there, or use /{ cmd-game.name } { cmd-game-move.name } in another channel.

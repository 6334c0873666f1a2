## The lobby

ui-game-title = Trakty i Kontrakty
ui-lobby-intro = A trading race for 2 to 6: buy goods on the road, fulfil contracts, and gather the most amber.
ui-lobby-rematch = Press **Join** to confirm your seat. The first seat starts.
ui-lobby-closed = This lobby is closed.
ui-lobby-waiting = It takes two: **Join**, or the host can **Add computer**.
ui-lobby-ready = The host can **Start** once everyone is seated.
ui-lobby-deals-itself = The game starts by itself when { $players } are seated.
ui-seat-kept = 🪑 Kept for { $mention }, freed { $when }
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
ui-seats = Seats and invitations
ui-start = Start
ui-start-anyway = Start without them
ui-choose-merchant = Choose your merchant
ui-choose-computer = Add or remove a computer
ui-choose-pace = Choose the time for a turn
ui-add-level = Add a computer: { $level }
ui-remove-computer = Remove { $computer }
ui-open-in-thread = Open it in a new thread
ui-clear = Clear the abandoned game
ui-thread-name = Trakty · { $name }
ui-forum-intro = A game of Trakty i Kontrakty.
ui-lobby-opened = The lobby is open in { $channel }, and you are its host. The table is called **{ $name }**.
ui-joined = You play { $merchant } at **{ $name }**, in { $channel }.
ui-left-lobby = You have left the lobby.
ui-computer-add = A computer merchant has sat down.
ui-computer-remove = The computer merchant has left.
ui-option-set = The table's options have changed.
ui-dealt = The cards are dealt.

## Commands

cmd-game = Open, join and manage a game of Trakty i Kontrakty
    .name = game
cmd-game-new = Open a lobby in this channel
    .name = new
    .players = The game starts by itself when this many are seated
    .players-name = players
    .title = What to call the table. By default it is named after a town
    .title-name = name
    .thread = Play in a new thread
    .thread-name = thread
    .privileges = Variant: each merchant drafts a special power
    .privileges-name = privileges
    .decrees = Variant: races for extra amber and coins
    .decrees-name = decrees
    .pace = Time for each turn. By default 48 hours, or no clock if you play alone
    .pace-name = pace
    .hints = Allow /hint. It is always allowed if you play alone
    .hints-name = hints
    .language = The language of public messages. By default yours
    .language-name = language
    .merchant = The animal that you play
    .merchant-name = merchant
cmd-game-join = Take a seat in this channel's lobby
    .name = join
    .merchant = The animal that you play
    .merchant-name = merchant
cmd-game-leave = Give up your seat. In a running game, a computer merchant takes it
    .name = leave
cmd-game-start = Deal and begin (host or moderator)
    .name = start
cmd-game-add-computer = Seat a computer merchant (host or moderator)
    .name = add-computer
    .level = How well it plays. By default normal
    .level-name = level
cmd-game-remove-computer = Take a computer merchant out of the lobby (host or moderator)
    .name = remove-computer
    .merchant = Which one. By default the last one added
    .merchant-name = merchant

## Buttons on many messages

ui-play = Play
ui-my-hand = My hand
ui-rules = Rules
ui-back = Back
ui-previous = Previous
ui-next = Next
ui-results = Results
ui-as-text = As text
ui-log = Game log
ui-export = Export
ui-rematch = Rematch
ui-resume = Resume
ui-take-back = Take my seat back

## What a table is waiting for

ui-status-lobby = This game has not started yet.
ui-status-finished = This game is over.
ui-status-cancelled = This game was cancelled.
ui-status-paused = The game is paused, and its clock is stopped.
ui-status-parked = Nobody is playing, so the game waits for someone to come back.
ui-status-your-turn = { "**" }It is your turn.**
ui-status-waiting = Waiting for { $player }.
ui-status-blocked = I cannot post in its channel, so the clock is stopped.
ui-status-away = Away until { $date }.
ui-status-deadline = Time runs out { $when }.
ui-onlooker = You are watching this game.

## Looking at things

ui-choose-topic = More rules
ui-log-round = { $round ->
        [0] { "**" }Privileges**
       *[other] { "**" }Round { $round }**
    }
ui-ended-finished = finished { $date }
ui-ended-cancelled = cancelled { $date }
ui-log-empty = No turn has been played yet.
ui-exported = The game's record. `trakty replay { $file }` checks every turn and the shuffle.
ui-no-attach = I lack the **Attach Files** permission here, so there are no pictures. A moderator can grant it.
ui-no-picture = The picture could not be shown this time.
ui-dms-closed = ℹ️ Your DMs are closed to me. No game depends on them: **My hand** always shows your contracts.
ui-which-game = Which game do you mean?
ui-choose-game = Choose a game
ui-all-games = All my games
refusal-several-games = You have several games. Use this in the channel of the one that you mean.
refusal-question-closed = That question was already answered, or is too old. To do more, use the command again.

## Lists of games

ui-your-games = { "**" }Your games**
ui-history = { "**" }Finished games:** this channel's, and yours anywhere
ui-no-history = No game has been finished here or by you yet.
ui-row-round = Round { $round }
ui-row-draft = Choosing privileges
ui-row-standing = place { $place } of { $players }, { $amber }
    .shared = sharing place { $place } of { $players }, { $amber }
    .level = level, { $amber }
ui-row-rivals = with { $rivals }
ui-row-planned = 📝 turn planned
ui-row-seat-given-up = 🤖 you are out of your seat
ui-row-damaged = ⚠️ { $channel }: this game cannot be loaded. Its host or a moderator can use </game cancel> there.

## Commands

cmd-game-log = Read what has happened in this game
    .name = log
cmd-game-export = Download the record of this channel's last finished game
    .name = export
cmd-game-history = View and export finished games
    .name = history
cmd-hand = See your contracts, privately
    .name = hand
cmd-board = See the board
    .name = board
    .text = As text, for a screen reader
    .text-name = text
cmd-rules = Learn the game in a minute
    .name = rules
    .topic = A page to open
    .topic-name = topic
cmd-games = List your games, those that wait for you first
    .name = games
ui-row-invited = ✉️ You are invited. Your seat is freed { $when }.
ui-your-result =
    .own = you: place { $place } of { $players }
    .unplayed = you: place { $place } of { $players }, mostly played by others
    .lost = you left, or lost your seat
    .void = it did not count
ui-stand-in-set = The rulebooks do not list every piece, so in the box that comes with this bot **the mix of tiles and all but three of the contracts are our stand-ins**, as are the names Old Oak, Ford and Watchtower. </box> shows which box is used here, and an owner of the game can put in the real one.

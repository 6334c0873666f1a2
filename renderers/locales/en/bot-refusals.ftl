## Each says why, and what would work. First, the rules' own refusals.

refusal-GameOver = That purchase ends the game, so nothing can follow it. End your turn, or undo.
refusal-NoActionsLeft = You have used both actions. End your turn, or undo.
refusal-ActionsOwed = You still have { $count ->
        [one] an action
       *[other] { $count } actions
    } to take. Tax is always possible.
refusal-PickFirst = Choose a privilege first.
refusal-NoDraft = Privileges are chosen only at the start of a game with that variant.
refusal-PrivilegeNotOffered = That privilege is not on offer. Choose from: { $offered }.
refusal-PrivilegeNeeded = That takes the { $privilege } privilege, which you do not hold.
refusal-AlreadyHome = You are home and travel no more. Buy the Inn's amber, or take Tax.
refusal-InnClosed = The Inn trades only with those who have come home. Travel first.
refusal-NoSuchSlot = No slot here is priced { $slot }. Choose a tile from the list.
refusal-EmptySlot = Slot { $slot } is empty. Choose another tile.
refusal-StormNotForSale = Slot { $slot } holds a storm, which cannot be bought. Choose another tile.
refusal-NotEnoughCoins = That costs { $cost } and you have { $coins }. Tax first?
refusal-NothingChosen = Choose at least one from the list.
refusal-NamedTwice = You named the same one twice. Name each once.
refusal-CardNotInHand = That contract is not in your hand. Choose one from the list.
refusal-TileNotHeld = You hold too few tiles of { $tile }. Choose a payment from the list.
refusal-PaymentShort = Those tiles do not pay for { $needs }. Choose a payment from the list.

## A turn

refusal-not-your-turn = It is not your turn. You will be pinged when it is.
refusal-turn-is-final = A turn that has ended is public and final, so it cannot be undone.
refusal-stale = That was from an earlier moment, so nothing has changed. This is the game now.
refusal-overtime = Your time has run out, and a computer merchant is finishing this turn.
refusal-paused = The game is paused. /{ cmd-game.name } { cmd-game-resume.name } goes on with it.
refusal-computer-has-seat = A computer merchant is playing for you. Take your seat back to play.
refusal-nothing-to-undo = You have taken no action this turn, so there is nothing to undo.
refusal-nothing-to-buy = You cannot afford any tile here. Take Tax, or Travel on.
refusal-nothing-to-fulfil = You cannot pay for any contract yet. Each one says what it lacks.
refusal-nothing-to-discard = You hold no contracts. You draw new ones when your turn ends.
refusal-nothing-to-swap = A swap takes two tiles, and there are fewer here.
refusal-nothing-to-pick = There is no privilege to choose now.
refusal-no-such-card = Name each contract once, by its number. You hold { $count }.
refusal-cannot-pay = { $count ->
        [one] Your tiles do not pay for that contract yet. It says what it lacks.
       *[other] Your tiles do not pay for all of those together. Try fewer.
    }
refusal-not-understood = “{ $text }” is not one of the choices. Pick one from the list.
refusal-ambiguous = “{ $text }” fits more than one choice. Pick one from the list.
refusal-unknown-choice = That is not a choice I offer, so nothing has changed. /{ cmd-play.name } shows what is possible.
refusal-hints-off = Hints are off at this table. The host can allow them in the next lobby.
refusal-nothing-to-hint = Nothing is left to choose. End your turn, or undo.
refusal-no-hint = I could not work out a hint. Please ask again.

## Finding a game

refusal-no-game-here = There is no game in this channel. /{ cmd-game.name } { cmd-game-new.name } opens one.
refusal-no-games = You are in no game. /{ cmd-game.name } { cmd-game-new.name } in a server's channel opens one.
refusal-unknown-game = I cannot find that game. /{ cmd-games.name } lists yours.
refusal-name-the-game = That could be several games. Choose one in the option `{ cmd-game-move.game-name }`.
refusal-elsewhere = That game is in { $channel }.
refusal-server-only = That works in a server's channel, not in DMs.
refusal-not-started = The game has not started. The host presses **Start**.
refusal-started = The game has already started.
refusal-closed = That game has ended. /{ cmd-game.name } { cmd-game-new.name } opens another.
refusal-unfinished = That takes a finished game: a record shows the bag and every hand.
refusal-unloadable = Game `{ $game }` cannot be loaded. Its host or a moderator can free the channel with /{ cmd-game.name } { cmd-game-cancel.name }.

## Seats

refusal-channel-busy = That channel already has a game. Use a thread or another channel.
refusal-already-seated = You are already seated.
refusal-not-seated = You have no seat in this game. /{ cmd-board.name } lets you watch.
refusal-table-full = All six seats are taken. You can open another table in a thread.
refusal-merchant-taken = Someone has chosen that merchant. Choose another.
refusal-too-few = It takes at least two. Wait for someone to join, or add a computer.
refusal-unconfirmed = Seats not yet confirmed: { $count }. Wait, or start without them.
refusal-no-such-computer = No such computer merchant sits at this table.
refusal-stale-lobby = The lobby has just changed, so nothing was done. Check it, and press again if need be.
refusal-host-only = Only the host, { $person }, can do that.
refusal-host-or-moderator = Only the host or a moderator (Manage Messages) can do that.
refusal-moderator-only = This game has no host, so only a moderator (Manage Messages) can do that.
refusal-players-only = Only this game's players can do that.
refusal-already-left = You have already left this game.
refusal-not-paused = The game is not paused.
refusal-resume-later = Only the host or a moderator can resume it now. Any player can { $when }.
refusal-seat-active = That seat is in use. It can be replaced once its player has left, has been replaced by a computer, or has kept a game with no clock waiting for { $days } days.
refusal-name-the-seat = Several seats can be replaced. Choose one in the option `{ cmd-game-replace.seat-name }`.
refusal-computer-already = A computer merchant already plays that seat. To offer it to someone, fill in `{ cmd-game-replace.person-name }`.
refusal-had-another-seat = Whoever has held a seat in this game can return only to that seat.
refusal-no-offer = That seat is not on offer to you.
refusal-not-a-member = A seat can be offered only to a person on this server.
refusal-not-in-server = You are no longer on that game's server. Rejoin it first.

## Channels

refusal-already-here = The game is already in that channel.
refusal-cannot-move-there = A game cannot be played there. Choose a text channel or thread that you can write in.
refusal-cannot-post = I need the permissions **View Channel** and **Send Messages** here. A moderator can grant them.
refusal-cannot-post-thread = I need the permissions **View Channel** and **Send Messages in Threads** here. A moderator can grant them.
refusal-cannot-make-thread = I need the permission **Create Public Threads** here. Or make a thread yourself, and open the game in it.
refusal-no-threads-here = This kind of channel has no threads. Use a text channel.
refusal-cannot-attach = I lack the **Attach Files** permission here. Ask me in a DM, or have a moderator grant it.

## Settings

refusal-unknown-zone = “{ $text }” is not a time zone that I know. Type a large city nearby, and pick from the list.
refusal-bad-quiet-hours = “{ $text }” is not a range of hours. Write it like 23-8 or 22:30-07:00.
refusal-quiet-too-long = Quiet hours can last at most { $hours } hours, since they stop your clock.
refusal-bad-date = “{ $text }” is not a date in the next { $days } days. Pick one from the list.

## Faults

refusal-not-stored = I cannot use my database just now, so **that was not stored**. Try again in a moment.
refusal-discord-down = Discord did not answer me. Try again in a moment.
refusal-bug = Something went wrong on my side. /{ cmd-play.name } shows where the game stands.

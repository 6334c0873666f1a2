## The lobby

ui-game-title = Trakty i Kontrakty
ui-lobby-intro = A trading race for 2 to 6: buy goods on the road, fulfil contracts, and gather the most amber.
ui-lobby-waiting = It takes two: **Join**, or the host can add a computer under **Host's options**.
ui-lobby-ready = The host can **Start** once everyone is seated.
ui-lobby-deals-itself = The game starts by itself when { $players } are seated.
ui-seat-kept = 🪑 Kept for { $mention }, freed { $when }
ui-seat-host = { $player } · host
ui-seat-unconfirmed = { $player } · waiting for { $mention }
ui-on = on
ui-off = off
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
ui-add-level = Add a computer: { $level }
ui-remove-computer = Remove { $computer }
ui-open-in-thread = Open it in a new thread
ui-clear = Clear the abandoned game
ui-thread-name = Trakty · { $name }
ui-forum-intro = A game of Trakty i Kontrakty.
ui-lobby-opened = The lobby is open at { $table }, and you are its host.
ui-joined = You play { $merchant } at { $table }.
ui-left-lobby = You have left the lobby.
ui-computer-add = A computer merchant has sat down.
ui-computer-remove = The computer merchant has left.
ui-option-set = The table's options have changed.
ui-dealt = The cards are dealt.

## Seats and invitations

ui-invite = Invite people or a role
ui-choose-size = Choose when the game starts
ui-deal-at = { $players } players
ui-deal-by-hand = When the host presses Start
ui-free-seat = Free a seat
ui-kept-for = Kept for { $name }
ui-seat-freed = The seat is free.
ui-invited = Invited. Each guest's seat is kept for { $time }.
ui-role-called = The role is invited. No seat is kept for it.
ui-not-this-time = Not this time
ui-keep-open = Keep it open
ui-kept-open = The lobby stays open until { $when } at least.
post-invitation = { $guests }: you are invited to **{ $name }**, a game of Trakty i Kontrakty hosted by { $host }.
post-seats-kept = { $n ->
        [one] A seat is kept for you. It is freed { $when }.
       *[other] Seats are kept for you. They are freed { $when }.
    }
post-lobby-full = { $host }, everyone is seated at **{ $name }**. Press **Start** to deal.
post-lobby-idle = { $host }, nothing is happening at **{ $name }**, so its lobby closes { $when }.
refusal-long-table-name = A table's name can have at most { $most } characters.
refusal-seats-kept = The remaining seats are kept for invited people. The first is freed { $when }. </game find> lists other tables.
refusal-seat-already-free = That seat is already free.
refusal-already-invited = They are already seated or invited.
refusal-too-many-invited = That is more people than there are free seats ({ $free }). Nobody was invited.
refusal-too-many-seated = { $count } seats are already taken or kept. Free one first.
refusal-invite-there = Invite from the table's own channel, { $channel }.
refusal-ping-everyone = I never ping everyone. Choose a role, or people.
refusal-you-cannot-ping = You cannot ping { $role } here, so I will not either.
refusal-i-cannot-ping = I cannot ping { $role }. In that role's settings, allow anyone to mention it.
refusal-guest-not-here = { $person } is not in this server.
refusal-guest-is-bot = A bot cannot take a seat. Use **Add computer**, under **Host's options**.
refusal-guest-cannot-see = { $person } cannot see this channel. Give them access, or open the table elsewhere.

## Finding a table

ui-open-tables = { "**" }Tables with a free seat**
ui-no-open-tables = No table has a free seat right now.
ui-join-table = Join { $name }
ui-seated-at = Seated: { $name }
ui-starts-itself = starts when full
ui-starts-by-host = the host starts it
post-card = 🎲 A game of Trakty i Kontrakty is looking for players.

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
cmd-game-find = List this server's tables with a free seat, or join any
    .name = find
cmd-game-invite = Invite a person or a role to this lobby (host or moderator)
    .name = invite
    .person = A seat is kept for them for a day
    .person-name = person
    .role = It is pinged once, and no seat is kept
    .role-name = role
cmd-game-seats = Free a seat, or choose when the game starts (host or moderator)
    .name = seats
ui-lobby-awaits-rematch = Waiting for the others to press **Join**. The host can also **Start** without them.
ui-lobby-ended =
    .open = The lobby is open.
    .dealt = The game has started.
    .cancelled = The table was cancelled before the deal.
    .lobby-empty = Everyone left, so the lobby closed.
    .lobby-expired = The lobby closed after standing idle.
    .moved = The lobby has moved to another channel.
ui-seat-other-terms = { $player } · sat down on other terms
ui-stay = Stay
ui-invitation-declined = You have declined, and the seat is free.
post-invitation-over = An invitation to **{ $name }**
post-guest =
    .accepted = ✅ { $guest } took the seat.
    .declined = ✖️ { $guest } declined.
    .expired = ⌛ { $guest } did not answer, so the seat was freed.
    .withdrawn = ✖️ The seat is no longer kept for { $guest }.
    .too_late = ⌛ The cards were dealt without { $guest }.
post-invitation-declined = { $host }, { $guest } cannot play this time. The seat is free.
post-removed = { $person }, the host has freed your seat at **{ $name }**. You can sit there again only if you are invited.
post-terms = { $people }: the terms have changed to **{ $terms }**. Stay, or leave at no cost.
    .dealt = { $people }: this game's terms changed after you sat down. They are **{ $terms }**. Your first turn is no faster than you agreed to, and until you play it you can leave at no cost.
    .early = The season began before its date, so until you play, your clock waits for { $date }.
post-terms-over = This notice about changed terms no longer applies.
refusal-removed = The host has freed your seat at this table, so you can sit here only if you are invited. </game find> lists other tables.
refusal-guest-was-removed = { $person } was removed from this table. Only the host or a moderator can offer them a seat.
refusal-no-seat-to-offer = Every seat is taken or kept. Free one, or make the table larger, with </game seats>.
refusal-not-invited = No seat is kept for you at this table, so nothing has changed.
refusal-dealt-with-you = The game has started, and you are in it. </play> opens it, and </game leave> gives up your seat.
ui-thread-delayed = ⏳ Discord is rationing new threads. I will open yours as soon as it allows, usually within five minutes.
refusal-thread-on-its-way = Your last table's thread is still on its way. Discord is rationing them, and I will open it as soon as it allows.
refusal-no-threads-from-private = This thread is private, and a new one would be public. Play here, or make another private thread and open the game in it.
refusal-would-reveal = That began in { $channel }, and more people can see this place. Use that channel, or one that is as private.
ui-host-options = Host's options
ui-new-table = Open a table
ui-watch = Tell me when a table opens
ui-stop-watching = Stop telling me
ui-watching = 🔔 I will send you a DM when a table opens here, at most once a day. Your DMs must be open.
ui-stopped-watching = 🔕 I will no longer tell you of that server's tables.
ui-people-in-servers = Tables with people are on servers. Use </help> in a channel of one that has this bot.
ui-lobby-invite-first = The host invites people with </game invite>, or under **Host's options**.
refusal-by-invitation = This table is by invitation. Ask its host, { $person }.
post-alert = 🎲 A table of Trakty i Kontrakty opened { $when }.
ui-terms-differ = ⚠️ This table's terms have changed, so you are not seated yet. They are now:
ui-lobby-rematch = Press **Join** to confirm your seat. If the same people sit, the first on this list starts.
ui-with-computers = with a computer, so not rated
ui-no-computers = with no computer

## The pace

ui-any-table = Any table
    .about = Any table seats you at the fullest one, or opens one that starts when { $players } are seated.
ui-now-or-over-days =
    When do you want to play?
    - **Now**: at one sitting, with a few minutes for each turn.
    - **Over days**: a turn whenever you look in.
ui-play-now = Now
ui-play-over-days = Over days
ui-every = every { $time }
    .hour = every hour
ui-estimate = About { $time } for { $people } who look in { $gap }.
    .at-least = You must look in at least { $gap }.
    .fast = About { $time } for { $people }, at one sitting.
post-roll-call = ⚡ { $people }: your fast game is about to start. Are you there? If not, your seat is freed { $when }, at no cost.
ui-i-am-here = I am here
ui-lobby-awaits-answers = This is a fast game, so I am asking whether everyone is still here. It starts once they answer.
post-absent-freed = Not everyone was here, so the game has not started and their seats are free.

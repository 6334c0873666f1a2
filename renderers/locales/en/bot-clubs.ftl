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
refusal-guest-is-bot = A bot cannot take a seat. Use **Add computer**.
refusal-guest-cannot-see = { $person } cannot see this channel. Give them access, or open the table elsewhere.

## Finding a table

ui-open-tables = { "**" }Tables with a free seat**
ui-no-open-tables = No table has a free seat right now.
ui-any-table = Any table
    .about = Any table seats you at the fullest one, or opens one that starts when { $players } are seated.
ui-join-table = Join { $name }
ui-seated-at = Seated: { $name }
ui-starts-itself = starts when full
ui-starts-by-host = the host starts it
post-card = 🎲 A game of Trakty i Kontrakty is looking for players.
post-card-dealt = { $name } has started in { $channel }.
post-card-closed = The lobby of { $name } is no longer open here.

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
    -# The last two menus set these, in that order.
ui-threads = Threads
ui-tidy = Tidy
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

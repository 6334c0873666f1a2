# A setting's message is its label, which may be left out if its choices speak for themselves.
# .choice names a $value, .unset names no value, .about explains it and .about-VALUE one choice.
# .option and .description are for commands. A part that ends in a place, such as -league, wins there.

ui-more-settings = More ({ $page }/{ $pages })

setting-level = Level
    .about-easy = Plays like a beginner
    .about-normal = Makes small mistakes
    .about-hard = Plays well
    .about-master = Thinks ahead, and is hard to beat
setting-rivals =
    .choice = { $value ->
        [one] One rival
       *[other] { $value } rivals
    }
setting-table =
    .choice = { $value } at a table
    .option = table
    .description = Seats at a table, which is also each player's games in a round. By default 4
setting-rounds =
    .choice = { $value ->
        [one] { $value } round
       *[other] { $value } rounds
    }
    .option = rounds
    .description = How many rounds. By default 1
setting-pace = Clock
    .option = pace
    .description = Time for each turn. By default 48 hours, or no clock if you play alone
    .description-league = Time for each turn. By default the server's, or 48 hours
    .description-server = Default time for a turn
setting-language = Language
    .choice = as in Discord
    .unset = the host's
    .option = language
    .description = The language of public messages. By default yours
    .description-league = The language of public messages. By default the server's, or yours
    .description-server = Default language of public messages
    .description-person = The language of your private messages
setting-privileges = Privileges
    .about = Privileges: a special power for each merchant.
    .option = privileges
    .description = Variant: each merchant drafts a special power
    .description-server = Whether new tables have privileges by default
setting-decrees = Decrees
    .about = Decrees: races for extra rewards.
    .option = decrees
    .description = Variant: races for extra amber and coins
    .description-server = Whether new tables have decrees by default
setting-head_start = Head start
    .about = Head start: amber for the seats that win less often.
    .option = head_start
    .description = House rule: the seats that win less often begin with some amber
    .description-server = Whether new tables have a head start by default
setting-go_first = I start
setting-hints = Hints
    .about = Hints are always on if you play alone.
    .option = hints
    .description = Allow /hint. It is always allowed if you play alone
setting-friendly = Friendly
    .about = Friendly: no rating moves, and hints are allowed.
    .means = No rating moves, and hints are allowed.
    .option = friendly
    .description = No rating moves, and hints are allowed
setting-by_invitation = By invitation
    .about = By invitation: only those invited can sit.
    .option = by_invitation
    .description = Only people whom you invite can sit, and the table is not listed
setting-threads = Threads
    .about = If on, each game gets one, archived at its end.
    .option = threads
    .description = Give each game a thread, archived when it ends
setting-tidy = Tidy
    .about = If on, old turns lose their picture and buttons.
    .unset = fast games
    .option = tidy
    .description = Take the picture and buttons off earlier turns
setting-call = Your turn
    .choice = { $value ->
        [dm] a DM
        [both] a ping and a DM
       *[ping] a ping at the table
    }
    .option = call
    .description = How I call you to your turn
setting-reminders = Reminder
    .choice = { $value ->
        [0] off
        [one] after { $value } hour
       *[other] after { $value } hours
    }
    .option = reminders
    .description = How long a game waits for you before a reminder
setting-tips = Tips in a first game
    .option = tips
    .description = Short tips in your first game
setting-auto_end = End a finished turn for me
    .option = auto_end
    .description = End your turn after a minute if nothing is left to do
setting-hand_dm = Contracts by DM
    .option = hand_dm
    .description = Get a DM when your contracts change
setting-text_panel = Panel as text
    .option = text_panel
    .description = The turn panel as text, for a screen reader

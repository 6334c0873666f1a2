## Settings

# This language's name for itself.
ui-language = English
ui-auto = As in Discord
ui-saved = ✅ Saved.
ui-settings =
    { "**" }Your settings**
    - Language: { $language }
    - Time zone: { $zone }
    - Quiet hours: { $quiet }
    - First reminder: { $reminders }
    - Tips in your first game: { $tips }
    - End a finished turn after a minute: { $auto_end }
    - DM when it is your turn: { $turn_dm }
    -# To change one, use /{ cmd-settings.name } with its option.
ui-no-zone = not set, so UTC
ui-reminders-after = after { $time }
ui-set-zone = Set time zone
ui-offer-zone = Set your time zone, and I will keep quiet at night and stop your clock while you sleep.
ui-which-zone = What time is it where you are? For any other place, use /{ cmd-settings.name }.
ui-choose-zone = Choose your time zone

## Holidays

ui-wait-for-me = Wait for me
ui-computer-for-me = A computer plays until I'm back
ui-not-away = You are not away. Give /{ cmd-away.name } a date up to { $days } days ahead, and your tables will see it.
ui-away = You are away until { $date }. Your tables wait, and your clocks are stopped.
ui-away-covered = You are away until { $date }. A computer merchant plays for you until then.
ui-back-now = I'm back
ui-welcome-back = Welcome back.

## Games and statistics

ui-your-games = { "**" }Your games**
ui-history = { "**" }Finished games:** this channel's, and yours anywhere
ui-no-history = No game has been finished here or by you yet.
ui-stats = { $person } on this server
ui-stats-everywhere = { $person } on all servers
ui-stats-people = - Among people: games { $games }, wins { $wins }, best score { $best }
ui-stats-computers = - With computers: games { $games }, wins { $wins }, best score { $best }
ui-rating = - Rating: **{ $rating }**
ui-leaders = { "**" }Leaderboard** (games among people only)
ui-won-of = won { $wins } of { $games }

## Privacy

ui-privacy =
    { "**" }What this bot stores about you**
    - Your Discord id, and your display name at each table where you sit.
    - Your games: their server, channel, turns and results.
    - Your settings, your Discord language, and whether and where I can DM you.

    It reads no messages but its own. A server's games are deleted { $grace } days after the server removes the bot. The host keeps up to { $backups } daily backups, which lose erased data as they are replaced.
ui-download = Download my data
ui-your-data = Your data. Of an unfinished game it holds only what your seat can see.
ui-erase = Erase my data
ui-ask-erase = Erase your settings and statistics, and make your seats anonymous? Computer merchants take over your running games. This cannot be undone.
ui-erased = Your data is erased. Messages that are already in Discord stay there.

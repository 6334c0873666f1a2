## Settings

# This language's name for itself.
ui-language = English
ui-saved = ✅ Saved.
ui-settings =
    ### Your settings
    Time zone: { $zone }
    Quiet hours: { $quiet }
ui-no-zone = not set, so UTC
ui-set-zone = Set time zone
ui-offer-zone = Set your time zone, and I will keep quiet at night and stop your clock while you sleep.
ui-which-zone = What time is it where you are? For any other place, use </settings>.
ui-choose-zone = Choose your time zone

## Holidays

ui-wait-for-me = Wait for me
ui-computer-for-me = A computer plays until I'm back
ui-not-away = You are not away. Give </away> a date up to { $days } days ahead, and your tables will see it.
ui-away = You are away until { $date }. Your tables wait, and your clocks are stopped.
ui-away-covered = You are away until { $date }. A computer merchant plays for you until then.
ui-away-parked = You are away until { $date }. Nobody else is playing, so your games wait for you.
ui-away-some-parked = Nobody else is playing in these, so they wait for you instead: { $tables }
ui-away-too-long = ⚠️ These games wait for you only this long, and then your clock runs again: { $tables }
ui-back-now = I'm back
ui-welcome-back = Welcome back.

## Privacy

ui-privacy =
    { "**" }What this bot stores about you**
    - Your Discord id, your display name at each table, and in leagues your username too.
    - Your games: their server, channel, turns, plans, reviews and results.
    - Your ratings, leagues and invitations, and any table or league that removed you.
    - Your first try at each daily puzzle, and so your streak.
    - Your settings, lessons passed, panels last opened, servers whose new tables you asked to hear of, your Discord language, and whether and where I can DM you.

    A server's games are deleted { $grace } days after it removes the bot. The bot reads no messages but its own.

    Erasing also clears the bot's backups. A code that does not name you is kept, so that you stay erased. It also keeps the rules of any running game, season or puzzle in force for you.
ui-download = Download my data
ui-your-data = Your data. Of an unfinished game it holds only what your seat can see.
ui-erase = Erase my data
ui-ask-erase = Erase your settings, statistics, puzzle streak and own games against computers, and make your seats anonymous? You leave your running games and leagues. This cannot be undone.
ui-erased = Your data is erased. Messages that are already in Discord stay there.

## Settings

refusal-bad-quiet-hours = “{ $text }” is not a range of hours. Write it like 23-8 or 22:30-07:00.
refusal-quiet-too-long = Quiet hours can last at most { $hours } hours, since they stop your clock.

## Limits

refusal-daily-limit =
    .tables = You can open { $most } tables a day. Try again { $when }.
    .solo = You can begin { $most } games against computers a day. Try again { $when }.
    .leagues = You can open { $most } leagues a day. Try again { $when }.
    .invitations = You can send { $most } invitations a day. Try again { $when }.
    .invitations-of-one = You can invite the same person or role { $most } times a day. Try again { $when }.
    .announcements = Pauses, moves, returns and changes of terms notify the others, so you have { $most } of them a day here. Try again { $when }.
    .holidays = You can change your holiday { $most } times a day. Try again { $when }.
    .box-files = You can send or download { $most } box files a day. Try again { $when }.
    .box-changes = You can change a box { $most } times a day. Try again { $when }.
    .shares = You can share { $most } things a day. Try again { $when }.
refusal-no-new-games = No new game can start, since this bot's disk would lose it. Running games go on. Ask the bot's host to run `trakty doctor`.

## Commands

cmd-settings = See or change your language, quiet hours and reminders
    .name = settings
    .time_zone = Start typing a city
    .time_zone-name = time_zone
    .quiet_hours = When not to disturb you, such as 23-8, or off
    .quiet_hours-name = quiet_hours
cmd-away = Tell your tables that you are away until a date
    .name = away
    .until = The day you are back
    .until-name = until
    .meanwhile = What your tables do until then. By default they wait
    .meanwhile-name = meanwhile
cmd-privacy = See, download or erase what is stored about you
    .name = privacy
ui-ask-away = Go away all the same?
ui-away-anyway = Yes, I am away
ui-away-past-last-day = ⚠️ { $league } does not wait past { $date }. Computer merchants then finish its games, and a seat that you did not mostly play earns nothing.
ui-away-before-round = ⚠️ A round of { $league } may begin while you are away. A seat earns nothing if a computer plays half of its turns or more.
ui-away-league-waits = ⚠️ In { $league }, your rivals and the round's last day wait for you, for at most { $time } in a game. The organiser is then told, and you may be removed so that the league can go on.
ui-away-league-computer = ⚠️ In { $league }, a seat earns nothing if a computer plays half of its turns or more.
ui-set-quiet = Quiet hours
ui-which-quiet = When should I keep quiet? Slow games stop your clock then. For other hours, use </settings>.
ui-open-privacy = Privacy

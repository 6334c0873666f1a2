## A person's statistics

ui-stats = { $person } on this server
ui-stats-everywhere = { $person } on all servers
ui-stats-people = - Among people: games { $games }, wins { $wins }, best score { $best }
ui-stats-computers = - With computers: games { $games }, wins { $wins }, best score { $best }
ui-rating = - Rating: **{ $rating }**
ui-stats-place = - Place on the leaderboard: { $place }
ui-stats-titles = - League titles: { $n }
ui-stats-beaten = - Best computer beaten: { $level }
ui-stats-rivals = - Head to head, won–lost: { $rivals }
ui-share = Share
ui-shared = Your card is up in this channel.
refusal-just-shared = You have just shared your card. You can do it again in a minute.
refusal-nothing-to-share = You have no finished game on this server yet.

## The card. A label has two lines of about 14 letters.

card-alt = A card of statistics, with a chart of any rating.
card-nameless = Merchant
card-former-player = Former player
card-rating = Rating
card-span = over the last { $n } games
card-few-games = { $n ->
        [one] after only { $n } game
       *[other] after only { $n } games
    }
card-wins = Games won
card-titles = League titles
card-beaten = Best computer beaten
card-rivals = Head to head
card-record = won–lost

## The leaderboard

ui-leaders = { "**" }Leaderboard** (games among people, players of the last 90 days)
ui-won-of = won { $wins } of { $games }
ui-few-games = -# ? marks a rating that rests on fewer than { $n } games. Those come last.
ui-no-leaders = Nobody here has played a rated game in the last 90 days.
ui-whole-leaderboard = Whole leaderboard
ui-my-stats = My statistics

## Under a game's results

ui-new-ratings = 📈 Ratings: { $ratings }
ui-win-not-played = -# { $player } did not play most of these turns, so the win is not theirs.
ui-win-after-leaving = -# { $player } was no longer in the game, so the win is not theirs.

## Commands

cmd-stats = See games, wins, ratings and this server's leaderboard
    .name = stats
    .person = Whose. By default yours
    .person-name = person
ui-never-under-way = -# People never got this game under way, so it counts for nothing.
ui-ended-by-claim = Everyone else has left the game or lost their seat.
ui-ended-by-resigning = 🏳️ { $player } resigns.
ui-early-departure = -# Giving up before anyone reaches the North Bay costs rating, and pays nobody.
ui-win-with-hints = -# A win with a hint or a take-back does not count as beating the level.
ui-practice-game = -# This game was played on from another, so it counts for nothing.

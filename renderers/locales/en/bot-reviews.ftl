## A finished game's review and replay

cmd-review = See why you won or lost the last finished game
    .name = review

ui-review = Review
ui-replay = Replay
ui-review-chart = Chart
ui-review-steps = Every turn
ui-review-costliest = Costliest turn
ui-review-share = Share
ui-review-refresh = Refresh
ui-review-jump = Turn { $turn } of { $turns } · go to…
ui-review-first = The first turn
ui-review-last = The last turn
ui-review-answer = Show the answer
ui-play-on-from = Play on from here
ui-retry = Try again
ui-retry-name = Second try · { $round }
ui-retry-goal = 🔁 **Find a better turn.**
ui-retry-passed = { "**" }Well played: that is as good as any turn.**
ui-retry-missed = { "**" }Not yet.**
ui-retry-next = Next: { $round }

ui-review-working = Going through the game, turn by turn…
ui-review-waiting = The review is waiting for the computer merchants to get ready…
refusal-review-slow = The review is taking long, and the work goes on. Ask for it again in a while.

ui-review-your-costly = { $rank ->
        [1] Your costliest turn
        [2] Your second costliest turn
       *[3] Your third costliest turn
    }
ui-review-no-mistakes = You made no real mistakes.
ui-review-only-slips = You made no real mistakes, only small slips.
ui-review-no-turns = You played no turns of this game yourself.
ui-review-whole-game = Your game: { $play }.
ui-review-as-seen = Judged only by what the player could see.
ui-review-explained = Accuracy: 0% is doing nothing, 100% the best turns. Luck: what draws added to the chance.
ui-review-uneven =
    .first-seat = The start is not level, as the first seat has an edge.
    .privileges = The start is not level, as the last seat picks first.
    .head-start = Even with a head start, the hands dealt are not level.
ui-review-turning = Turning points
ui-review-swing = Turning point: { $swing }
ui-review-replay = The whole game, in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

ui-review-shared = Shared in { $channel }.
ui-review-shared-before = This has already been shared in { $channel }.
post-review-shared = { $player } shares this from game { $game }.

refusal-review-unfinished = A review or a replay takes a finished game, and this one is not.
refusal-review-no-game = No game has been finished here yet. </game history> lists yours from other channels.
refusal-review-none-of-yours = You have not finished a game yet.
refusal-review-failed = The review could not be worked out just now. Try again in a moment.
refusal-review-not-yours = A player can share the chart, the replay and their own turns.

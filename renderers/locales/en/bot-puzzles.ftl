## The daily puzzle. The goal, a verdict and a notice each take one line of a phone.

cmd-puzzle = Today's puzzle: find the best turn
    .name = puzzle
ui-puzzle = Daily puzzle
ui-puzzle-name = Daily puzzle
ui-puzzle-goal = 🧩 **Find the best turn.** Level { $level }/7
ui-puzzle-one-try = One try, and Undo is free.
ui-puzzle-board = { "**" }The whole board.**
ui-puzzle-another-day = 🕛 A new day, so a new puzzle.
ui-puzzle-tried-before-erasure = ☝️ You had your try at this puzzle before you erased your data.
ui-puzzle-tried = ☝️ Only this first try counts.
ui-puzzle-solved = ✅ **Solved!** 🔥 Streak: { $n ->
        [one] 1 day
       *[other] { $n } days
    }
ui-puzzle-missed = ❌ **Not this time.**
    .streak = ❌ **Not this time.** Your streak was { $n }.
ui-puzzle-turn =
    .best = { "**" }Best:** { $turn }
    .yours = { "**" }Yours:** { $turn }
    .tempting = { "**" }Tempting, but worse:** { $turn }
ui-another-puzzle = Another puzzle
ui-practice-name = Practice puzzle
ui-practice-solved = ✅ **Solved!** That makes { $n }.
ui-practice-tried = ☝️ Only your first try at this puzzle counts.
ui-practice-none-left = 🏁 You have tried every practice puzzle. A new daily one comes each midnight.
ui-puzzle-next = Next puzzle: { $when }.
ui-puzzle-share-elsewhere = To share, type </puzzle> on a server.
ui-puzzle-shared = 📣 Shared here, without the answer.
post-puzzle =
    🧩 **Daily puzzle**, level { $level }/7
    -# { $date }
refusal-no-puzzle-result = I have no result of yours for that puzzle.
refusal-puzzle-shared-before = You have already shared this result.

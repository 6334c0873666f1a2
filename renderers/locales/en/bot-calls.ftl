## Turn messages

post-deal = { "**" }The game begins.** Order of play: { $order }.
post-head-start = Head start, in amber: { $amounts }
post-your-turn = { $round ->
        [0] { $player }, choose a privilege.
       *[other] Round { $round }: your turn, { $player }.
    }
post-next = Next: { $player }.
post-timed-out-turn = ⏰ Time ran out, so a computer merchant finished this turn:
post-see-log = -# Earlier turns are in </game log>.
post-commitment = Shuffle hash: `{ $hash }`
post-seed = Shuffle seed: `{ $seed }`
post-footer = Game { $game } · turn { $turn }
    .claimed = Game { $game } · ended after turn { $turn }
post-game-over = 🏁 The game is over, { $mentions }.
post-bare = The game has moved on. See it with </play>.
post-bare-end = The game is over. See the result with </board>.

## DMs

post-turn-dm = { "**" }Your turn** in { $table }.
post-plan-stopped = 📝 Your plan in { $table } was not played.
post-nudge = Your turn in { $table } is still open: take your free Travel, or end it.
post-reminder = { $n ->
        [one] { "**" }A game is waiting for you.**
       *[other] { "**" }{ $n } games are waiting for you.**
    }
post-reminder-here = { $mention }, the table is waiting for you.
post-blocked = I cannot post in { $table }, so the clock of game `{ $game }` is stopped. Let me view that channel and send messages there, or use </game move> in another channel.
post-hand-as-of = As of round { $round }. This message changes when your contracts do.
ui-stop-hand-dm = Stop these DMs

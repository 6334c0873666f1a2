## Buttons on many messages

ui-play = Play
ui-my-hand = My hand
ui-rules = Rules
ui-back = Back
ui-previous = Previous
ui-next = Next
ui-results = Results
ui-as-text = As text
ui-log = Game log
ui-export = Export
ui-rematch = Rematch
ui-resume = Resume
ui-take-back = Take my seat back

## What a table is waiting for

ui-status-lobby = This game has not started yet.
ui-status-finished = This game is over.
ui-status-cancelled = This game was cancelled.
ui-status-paused = The game is paused, and its clock is stopped.
ui-status-parked = Nobody is playing, so the game waits for someone to come back.
ui-status-your-turn = { "**" }It is your turn.**
ui-status-waiting = Waiting for { $player }.
ui-status-blocked = I cannot post in its channel, so the clock is stopped.
ui-status-away = Away until { $date }.
ui-status-deadline = Time runs out { $when }.
ui-onlooker = You are watching this game.

## The turn panel

ui-recap = { "**" }Since your last turn**
ui-changed = Changed on your road: { $market }
ui-your-contracts = { $n ->
        [0] { "**" }You hold no contracts** until your turn ends.
       *[other] { "**" }Your contracts**
    }
ui-you-hold = { "**" }You have** 🪙 { $coins } · 🔶 { $amber } · { $tiles }
ui-hand-heading = Your hand as { $merchant } in { $channel }
ui-here = { "**" }Here:** { $market }
ui-ahead = { "**" }Next:** { $market }
ui-actions-left = { $n ->
        [one] { "**" }One action left** in round { $round }.
       *[other] { "**" }Your turn** in round { $round }: choose { $n } actions.
    }
ui-pick-now = { "**" }Choose a privilege.** You keep it all game.
ui-nothing-left = { "**" }All done.** End your turn, or undo.
ui-free-travel-left = { "**" }You still have your free Travel.** Take it, or end your turn.
ui-ends-game = { "**" }End turn ends the game:** { $winners } { $n ->
        [one] wins
       *[other] share the win
    }. You can still undo.
ui-auto-end = The turn ends by itself { $seconds } seconds after your last change ({ $when }).
ui-turn-ended = ✅ Your turn is over.
ui-nothing-there = There is nothing to choose there now.
ui-hint-text =
    💡 { "**" }Hint:** { $steps }
    -# { $reason }
ui-hint-end = End your turn.

ui-travel = Travel { $to }
ui-travel-free = Free Travel { $to }
ui-tax = Tax: +{ name-coin }
ui-purchase = { $tiles } { told-price }
ui-fulfil = Fulfil { $cards }: +{ $gain } amber{ $amber ->
        [0] { "" }
       *[other] , spends { $amber }
    }
ui-paid = pay { $tiles }{ $amber ->
        [0] { "" }
       *[other] { " " }(spends { $amber } amber)
    }
ui-swap-pair = { $first } (slot { $low }) ⇄ { $second } (slot { $high })
ui-undo = Undo
ui-end-turn = End turn
ui-hint = Hint
ui-open-fulfil = Fulfil others…
ui-open-pay = Pay another way…
ui-open-discard = Discard…
ui-open-swap = Swap…
ui-open-buy = Buy several…
ui-choose-discard = Contracts to discard
ui-choose-fulfil = Fulfil with the best payment
ui-choose-own-payment = Fulfil, and choose the payment
ui-choose-payment = Payment for { $card }
ui-choose-swap = Tiles to swap
ui-choose-buy = Tiles to buy
ui-best-payments = Best payments
ui-more-payments = More payments

## Tips, each shown once in a person's first game

tip-start = Most 🔶 amber wins. Buy the goods that your contracts ask for, then fulfil them. The Inn is closed for now, so **Travel** first.
tip-market = Buy what your contracts lack: the cheapest slot is free. Short of coins? **Tax** gives one.
tip-storm = A ⛈️ storm cannot be bought. It slides to the cheap slots and stays, so the way home costs more.
tip-payable = You can **Fulfil** a contract now, wherever you stand. You get its amber and coins, and a new card.
tip-bay = This is the end of the road. From here, **Travel** takes you back towards the Inn.
tip-home = You are home, so the Inn sells you amber. Whoever buys its last tile ends the game.
ui-tips-off = No more tips
ui-tips-are-off = Tips are off. /{ cmd-settings.name } brings them back.

## Looking at things

ui-choose-topic = More rules
ui-log-round = { $round ->
        [0] { "**" }Privileges**
       *[other] { "**" }Round { $round }**
    }
ui-log-empty = No turn has been played yet.
ui-exported = The game's record. `trakty replay { $file }` checks every turn and the shuffle.
ui-no-attach = I lack the **Attach Files** permission here, so there are no pictures. A moderator can grant it.
ui-no-picture = The picture could not be shown this time.
ui-dms-closed = ℹ️ Your DMs are closed to me. Nothing depends on them: **My hand** always shows your contracts.
ui-which-game = Which game do you mean?
ui-choose-game = Choose a game
ui-all-games = All my games

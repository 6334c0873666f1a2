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
ui-tips-are-off = Tips are off. </settings> brings them back.

## Each says why, and what would work. First, the rules' own refusals.

refusal-GameOver = That purchase ends the game, so nothing can follow it. End your turn, or undo.
refusal-NoActionsLeft = You have used both actions. End your turn, or undo.
refusal-ActionsOwed = You still have { $count ->
        [one] an action
       *[other] { $count } actions
    } to take. Tax is always possible.
refusal-PickFirst = Choose a privilege first.
refusal-NoDraft = Privileges are chosen only at the start of a game with that variant.
refusal-PrivilegeNotOffered = That privilege is not on offer. Choose from: { $offered }.
refusal-PrivilegeNeeded = That takes the { $privilege } privilege, which you do not hold.
refusal-AlreadyHome = You are home and travel no more. Buy the Inn's amber, or take Tax.
refusal-InnClosed = The Inn trades only with those who have come home. Travel first.
refusal-NoSuchSlot = No slot here is priced { $slot }. Choose a tile from the list.
refusal-EmptySlot = Slot { $slot } is empty. Choose another tile.
refusal-StormNotForSale = Slot { $slot } holds a storm, which cannot be bought. Choose another tile.
refusal-NotEnoughCoins = That costs { $cost } and you have { $coins }. Tax first?
refusal-NothingChosen = Choose at least one from the list.
refusal-NamedTwice = You named the same one twice. Name each once.
refusal-CardNotInHand = That contract is not in your hand. Choose one from the list.
refusal-TileNotHeld = You hold too few tiles of { $tile }. Choose a payment from the list.
refusal-PaymentShort = Those tiles do not pay for { $needs }. Choose a payment from the list.

## A turn

refusal-not-your-turn = It is not your turn. You will be pinged when it is.
refusal-turn-is-final = A turn that has ended is public and final, so it cannot be undone.
refusal-stale = That was from an earlier moment, so nothing has changed. This is the game now.
refusal-overtime = Your time has run out, and a computer merchant is finishing this turn.
refusal-paused = The game is paused. </game resume> goes on with it.
refusal-computer-has-seat = A computer merchant is playing for you. Take your seat back to play.
refusal-nothing-to-undo = You have taken no action this turn, so there is nothing to undo.
refusal-nothing-to-buy = You cannot afford any tile here. Take Tax, or Travel on.
refusal-nothing-to-fulfil = You cannot pay for any contract yet. Each one says what it lacks.
refusal-nothing-to-discard = You hold no contracts. You draw new ones when your turn ends.
refusal-nothing-to-swap = A swap takes two tiles, and there are fewer here.
refusal-nothing-to-pick = There is no privilege to choose now.
refusal-no-such-card = Name each contract once, by its number. You hold { $count }.
refusal-cannot-pay = { $count ->
        [one] Your tiles do not pay for that contract yet. It says what it lacks.
       *[other] Your tiles do not pay for all of those together. Try fewer.
    }
refusal-not-understood = “{ $text }” is not one of the choices. Pick one from the list.
refusal-ambiguous = “{ $text }” fits more than one choice. Pick one from the list.
refusal-unknown-choice = That is not a choice I offer, so nothing has changed. </play> shows what is possible.
refusal-hints-off = Hints are off at this table. The host can allow them in the next lobby.
refusal-nothing-to-hint = Nothing is left to choose. End your turn, or undo.
refusal-no-hint = I could not work out a hint. Please ask again.

## Commands

cmd-play = Open your turn panel
    .name = play
cmd-travel = Action: move one place on
    .name = travel
cmd-tax = Action: take a coin
    .name = tax
cmd-buy = Action: buy a tile where you stand
    .name = buy
    .tile = Choose from the list, or type the slot's price
    .tile-name = tile
cmd-fulfil = Action: hand in goods for one or more contracts
    .name = fulfil
    .contracts = Choose from the list, or type their numbers
    .contracts-name = contracts
    .payment = The tiles to pay with. By default the best payment
    .payment-name = payment
cmd-discard = Action: give up one or more contracts, to draw new ones
    .name = discard
    .contracts = Choose from the list, or type their numbers
    .contracts-name = contracts
cmd-swap = Action, with the Swap privilege: swap two tiles where you stand
    .name = swap
    .tiles = Choose from the list, or type the two slots' prices
    .tiles-name = tiles
cmd-pick = Take a privilege in the draft
    .name = pick
    .privilege = One of the three on offer
    .privilege-name = privilege
cmd-undo = Take back the last action of your turn
    .name = undo
cmd-end = End your turn, which makes it public and final
    .name = end
cmd-hint = Ask for a good turn, privately
    .name = hint

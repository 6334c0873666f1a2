## The turn panel

ui-recap = { "**" }Since your last turn**
ui-changed = Changed on your road: { $market }
ui-your-contracts = { $n ->
        [0] { "**" }You hold no contracts** until your turn ends.
       *[other] { "**" }Your contracts**
    }
ui-you-hold =
    { "**" }Score:** 🔶 { $amber }
    { "**" }You have** 🪙 { $coins } · { $tiles }
ui-hand-heading = Your hand as { $merchant } in { $channel }
ui-actions-left = { $n ->
        [one] { "**" }One action left** in round { $round }.
       *[other] { "**" }Round { $round }:** choose { $n } actions.
    }
ui-pick-now = { "**" }Choose a privilege** for the game.
ui-nothing-left = { "**" }All done.** End your turn, or undo.
ui-free-travel-left = { "**" }Free Travel left.** Use it, or end.
ui-ends-game = { "**" }End turn ends the game:** { $winners } { $n ->
        [one] wins
       *[other] share the win
    }. You can still undo.
ui-auto-end = Ends by itself { $when }.
ui-earlier-panel = -# { $game } · There is a newer panel below.
ui-turn-ended = ✅ Your turn is over.
ui-fulfilled = Fulfilled: { $reward }
ui-can-fulfil = 📜 Fulfil { $cards }: { $reward }
ui-fulfil-loses = ⚠️ Fulfil { $cards }: { $reward }, as amber tiles would pay.
ui-last-turn = ⏳ **This may be your last turn:** the Inn could sell out before your next.
ui-hint-text =
    💡 { "**" }Hint:** { $steps }
    -# { $reason }
ui-hint-pay = The green button would hand in something else, so use “{ $button }”.
ui-hint-chance = Chance of winning: about { $percent }%.
ui-step-buy = Buy { $purchase }
ui-board-caption = { "**" }The whole board.** Stars mark what is new.
ui-no-recap = Nobody has played since your last turn.
ui-seat-waits = Your seat is waiting for you. Take it back to play.
ui-next-game = Next game ({ $n })
ui-no-next-game = ✅ No game is waiting for you now. </games> lists them all.

## Its buttons. Four share a row 300 pixels wide; `.spelled` is for the panel in words.

ui-no-tile = No tile
ui-travel = Travel
    .spelled = Travel { $to }{ told-free }
ui-tax = Tax
    .spelled = Tax: +{ name-coin }
ui-fulfil = Fulfil
ui-open-pay = Pay…
    .spelled = Pay another way…
ui-open-discard = Discard
    .spelled = Discard…
ui-open-swap = Swap
    .spelled = Swap…
ui-open-buy = Buy several
    .spelled = Buy several…
ui-undo = Undo
ui-end-turn = End turn
ui-look-board = Board
ui-look-rivals = Rivals
ui-more = More…
ui-give-up = Give up
ui-play-hint = Play it
    .spelled = Play it
ui-hint = Hint
    .spelled = Hint

## Its menus

ui-purchase = { told-purchase }
ui-paid = pay { $tiles }
ui-net-reward = In all: { $reward }
ui-swap-pair = { $first } (slot { $low }) ⇄ { $second } (slot { $high })
ui-choose-discard = Contracts to discard
ui-discard-note = You draw new ones as your turn ends.
ui-choose-fulfil = Fulfil with the best payment
ui-choose-own-payment = Fulfil, and choose the payment
ui-choose-payment = Payment for { $card }
ui-choose-swap = Tiles to swap
ui-choose-buy = Tiles to buy
ui-best-payments = Best payments
ui-more-payments = More payments

## Planning the next turn

ui-plan = Plan my next turn
ui-my-plan = My plan
ui-arm-plan = Arm plan
ui-withdraw-plan = Withdraw
ui-plan-actions-left = 📝 **Your secret plan:** { $n ->
        [one] one more action
       *[other] choose { $n } actions
    }.
ui-plan-complete = 📝 **Arm the plan**, and it plays by itself.
ui-plan-armed = 📝 **Armed.** It plays when your turn comes, if it gets the same tiles and rewards for no more coins.
ui-plan-not-armed = 📝 **As it stands, your plan will not play by itself.**
ui-plan-saved = ✅ Your plan is saved.
ui-plan-withdrawn = Your plan is withdrawn. You will be called as usual.
ui-plan-look-again = Look at your plan again: it is not armed.
ui-plan-arm-again = Arm it again if it still suits you.
ui-plan-loaded = Your plan is loaded: check it before you end the turn.
ui-plan-illegal = Your plan is no longer possible, so none of it was played.

## Tips, each for one moment of a person's first game

tip-start = You are { $you }, and the most 🔶 wins. Buy what fills your contracts' empty rings. **Travel** first.
    .spelled = You are { $you }, and the most 🔶 amber wins. Buy what your contracts lack, then fulfil them. **Travel** first.
tip-market = The top buttons buy the tiles here, at the prices above them. **Tax** gives a coin.
    .spelled = The top buttons buy the tiles here. **Tax** gives a coin.
tip-completes = A tile with 📜 beside it completes one of your contracts.
    .spelled = A tile here completes one of your contracts.
tip-decrees = 👑 A decree rewards the first merchant to meet it, and then shows who that was.
    .spelled = A decree rewards the first merchant to meet it.
tip-discount = 🏅 in a contract is the one good that your Discount spares you. It can be any of them.
    .spelled = Your Discount spares you any one good of each contract.
tip-storm = ⛈️ Storms cannot be bought. They slide to the cheap slots and stay.
tip-payable = **Fulfil** hands in tiles for a contract's amber and coins, wherever you stand.
tip-bay = The road ends here. **Travel** now takes you back towards the Inn.
tip-home = The Inn now sells you amber. The game ends when it has no tiles left.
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

refusal-not-your-turn = It is not your turn. You will be called when it is, or you can </plan> it now.
refusal-turn-is-final = A turn that has ended is public and final, so it cannot be undone.
refusal-stale = That was from an earlier moment, so nothing has changed. This is the game now.
refusal-overtime = Your time has run out, and a computer merchant is finishing this turn.
refusal-paused = The game is paused. </game resume> goes on with it.
refusal-computer-has-seat = A computer merchant is playing for you. Take your seat back to play.
refusal-nothing-to-undo = You have taken no action this turn, so there is nothing to undo.
refusal-nothing-to-buy = You cannot afford any tile here. Take Tax, or Travel on.
refusal-nothing-to-fulfil = You cannot pay for any contract yet. Each empty ring is something that it lacks.
refusal-nothing-to-discard = You hold no contracts. You draw new ones when your turn ends.
refusal-nothing-to-swap = A swap takes two tiles, and there are fewer here.
refusal-nothing-to-pick = There is no privilege to choose now.
refusal-no-such-card = Name each contract once, by its number. You hold { $count }.
refusal-cannot-pay = { $count ->
        [one] Your tiles do not pay for that contract yet. Its empty rings are what it lacks.
       *[other] Your tiles do not pay for all of those together. Try fewer.
    }
refusal-not-understood = “{ $text }” is not one of the choices. Pick one from the list.
refusal-ambiguous = “{ $text }” fits more than one choice. Pick one from the list.
refusal-unknown-choice = That is not a choice I offer, so nothing has changed. </play> shows what is possible.
refusal-hints-off = Hints are off at this table. They are allowed in friendly games and against computers.
refusal-no-hints-in-exercises = Lessons, puzzles and second tries have no hints.
refusal-plan-played = Your plan has already played, and that turn is final.
refusal-nothing-to-hint = Nothing is left to choose. End your turn, or undo.
refusal-search-failed = I could not work that out just now. Please ask again.

## Commands

cmd-play = Open your turn panel
    .name = play
cmd-plan = Take your next turn before it comes
    .name = plan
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
cmd-end = End your turn, which makes it public and final; or arm your plan
    .name = end
cmd-hint = Ask for a good turn, privately
    .name = hint
ui-plan-lost =
    .gone = { $place }: the tile “{ $tile }” is gone.
    .dearer = { $place }: the tile “{ $tile }” now costs more.
    .moved = { $place }: the tile “{ $tile }” has moved.
    .decree = A rival has won the decree “{ $decree }”, worth { $reward }.
    .privilege = A rival has picked { $privilege }.
    .ends-game = Its purchase would now end the game, and a plan never does.
refusal-market-changed = That market has changed since you last looked. Choose again.

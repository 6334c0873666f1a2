## Why a hinted turn is good, in one line.

hint-why-done = Nothing more is worth doing, so end your turn.
hint-why-win = This buys the Inn's last tile, and you win.
hint-why-end = This buys the Inn's last tile and ends the game: waiting is unlikely to help.
hint-why-decree = This claims a decree before anyone else can.
hint-why-fulfil = Fulfilling now earns { $amber } amber{ $coins ->
        [0] {""}
        [one] {" "}and { $coins } coin
       *[other] {" "}and { $coins } coins
    }.
hint-why-amber = This adds { $amber } amber to your score, with no contract needed.
hint-why-ready = You will then hold all that a contract worth { $amber } amber asks for.
hint-why-closer = A contract worth { $amber } amber will then lack only { $missing ->
        [one] { $missing } good
       *[other] { $missing } goods
    }.
hint-why-closer-tiles = A contract worth { $amber } amber will then lack only { $missing ->
        [one] { $missing } tile
       *[other] { $missing } tiles
    }.
hint-why-discard = New contracts are likely to pay off sooner than these.
hint-why-swap = The swap changes which tiles are cheap here.
hint-why-stock = Spare tiles will help with the contracts that you draw later.
hint-why-save = You will then have { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    } to spend on later turns.
hint-why-home = This brings you home, where the Inn sells amber.
hint-why-homeward = The Inn sells its amber only to those who are home, so keep moving.
hint-why-onward = Moving on to the markets ahead is worth more than shopping here.
hint-why-pick =
    .double_tax = Two coins from each Tax put the dearer tiles within reach.
    .free_travel = A free Travel each turn leaves both actions for trading.
    .bulk_buy = Buying several tiles in one action saves turns, at the Inn too.
    .discount = One good fewer for each contract means more contracts fulfilled.
    .swap = Swapping moves the tile that you want to a cheaper slot.
    .all_wild = When all goods count as gems, any of them helps with any contract.
    .bargain = Single-icon tiles for at most 1 coin save money, at the Inn too.
    .big_hand = With six contracts in hand, more of what you buy is useful.

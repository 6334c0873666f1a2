## Why a hinted turn is good, in one line.

hint-with-chance = { $reason } Chance of winning: about { $percent }%.

hint-why-done = Nothing more is worth doing, so end your turn.
hint-why-win = This buys the Inn's last tile, and you win.
hint-why-share = This buys the Inn's last tile, and you share the win.
hint-why-lose = Careful: this buys the Inn's last tile, so the game ends and you lose.
hint-why-decree = This claims a decree before anyone else can.
hint-why-fulfil = Fulfilling now raises your score by { $amber } amber this turn{ $coins ->
        [0] {""}
        [one] , and pays { $coins } coin
       *[other] , and pays { $coins } coins
    }.
hint-why-clear = Fulfilling makes room in your hand, though your score does not rise.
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
hint-why-discard = You draw a contract in place of each one that you discard.
hint-why-swap = The swap changes which tiles come cheap.
hint-why-stock = What you buy stays with you, for later contracts.
hint-why-save = You will then have { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    } to spend on later turns.
hint-why-home = This brings you home, where the Inn sells amber.
hint-why-market = The market that you reach has a tile for your contract worth { $amber } amber.
hint-why-homeward = The Inn sells its amber only to those who are home, so keep moving.
hint-why-onward = This takes you nearer the far end of the road, where you turn for home.
hint-why-set-out = The Inn sells nothing until you come home, so set out for the markets.
hint-why-pick =
    .double_tax = Two coins from each Tax put the dearer tiles within reach.
    .free_travel = A free Travel each turn leaves both actions for trading.
    .bulk_buy = Buying several tiles in one action saves turns, at the Inn too.
    .discount = One good fewer for each contract means more contracts fulfilled.
    .swap = Swapping moves the tile that you want to a cheaper slot.
    .all_wild = When all goods count as gems, any of them helps with any contract.
    .bargain = Single-icon tiles for at most 1 coin save money, at the Inn too.
    .big_hand = With six contracts in hand, more of what you buy is useful.

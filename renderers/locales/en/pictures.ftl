## Words drawn in pictures. Keep them short: a long one is shrunk, and then cut.

picture-round = Round { $round }
picture-draft = Privileges
picture-over = Game over
picture-bag = Bag { $n }
picture-deck = Deck { $n }
picture-discards = Discards { $n }

picture-inn-left = { $n } left
picture-price = Price
picture-here = Here
picture-you = You
picture-yours = You have
picture-held = { $held } of { $needed }
picture-any-goods = any goods
picture-any-tiles = any tiles

picture-from-contracts = contracts
picture-from-tiles = tiles
picture-from-decrees = decrees
picture-from-head_start = start
picture-ended-early = The game ended early, so amber does not decide it.
picture-total = total
picture-chart = Amber, round by round

picture-guide-trip = From the Inn to the North Bay, and home again
picture-guide-turn = Each turn, take two actions
picture-guide-travel = Travel
    .text = one place along the road
picture-guide-buy = Buy
    .text = a tile here, for 0 to 3 coins
picture-guide-tax = Tax
    .text = take 1 coin
picture-guide-fulfil = Fulfil
    .text = hand in goods for contracts
picture-guide-discard = Discard
    .text = contracts, and draw new ones
picture-guide-earn = Contracts pay amber and coins
    .text = Pay with whole tiles; there is no change. A gem stands for any good.
picture-guide-end = The most amber wins
    .text = Once home, buy the Inn's amber. Buying its last tile ends the game.
picture-guide-any-six = any 6 goods

## Why one turn is better than another: for hints, puzzles and reviews.
## Where two numbers are compared, n0 follows the better turn, and n1 the other.

why-subject =
    .this = This turn
    .better = The better turn
# Begins a sentence about one move, which some languages word as advice.
why-advice =
    .this = This turn
    .better = The better turn
why-card = “{ $needs }”
why-cards = { $n } contracts
    .of = { $n } contracts

## What the better turn does. $instead is empty, or one of why-instead.

why-travel = { $advice } travels on{ $instead }.
why-buy = { $advice } buys { $tiles }{ $instead }.
why-fulfil = { $advice } fulfils { $cards } now{ $instead }.
why-complete = { $advice } buys { $tiles } to fulfil { $cards } at once{ $instead }.
why-discard = { $advice } discards { $cards }{ $instead }.
why-swap = { $advice } swaps two tiles{ $instead }.
why-coins = { $advice } goes for coins{ $instead }, and ends with { $n0 } rather than { $n1 }.
why-stay = { $advice } stays to trade{ $instead }.
why-leave = { $advice } waits with buying at the Inn.
why-payment = { $advice } pays with { $tiles }, and keeps { $other }.
why-wait = { $subject ->
        [this] It pays to leave { $of_cards } for now, and keep the tiles.
       *[better] The error was to fulfil { $of_cards }. The better turn keeps the tiles.
    }
why-misspent = { $subject ->
        [this] It pays to leave { $of_cards } for now.
       *[better] The error was to fulfil { $of_cards }.
    }
why-keep = The error was to discard { $of_cards }.
why-instead =
    .travel = {" "}instead of travelling on
    .buy = {" "}instead of buying { $tiles }
    .other-tiles = {" "}instead of { $tiles }
    .fulfil = {" "}instead of fulfilling { $cards }
    .discard = {" "}instead of discarding
    .swap = {" "}instead of swapping
    .tax = {" "}instead of taking Tax

## What comes of it when the game is played on, many times over.

why-payoff =
    .card = { $cards } then gets fulfilled in { $n0 } of 10 games, not { $n1 }.
    .needed = With the tiles spent on that, { $cards } gets fulfilled in { $n0 } of 10 games, and without them in { $n1 }.
    .kept = Kept, { $cards } pays { $reward } in { $n0 } of 10 games.
    .put-off = Left for later, { $cards } stays unfulfilled in { $n0 } of 10 games.
    .decree = That wins the decree “{ $name }” in { $n0 } of 10 games, not { $n1 }.
    .first = That wins the race home to the Inn's amber in { $n0 } of 10 games, not { $n1 }.
    .sooner = Getting home sooner brings about { $n0 } more amber from the Inn.
    .hurry = That brings the end nearer, and leaves the best rival about { $n0 } less amber.
    .inn = In the end that brings about { $n0 } more amber from the Inn.
    .deny = That costs the best rival about { $n0 } amber by the end.
    .road = In the end that brings about { $n0 } more in amber tiles.
    .stuck = { $cards } seldom gets done, and new contracts bring about { $n0 } more amber.
    .poor = { $cards } pays only { $reward }. The same goods and time earn more on new contracts.
    .room = That makes room for new contracts, which bring about { $n0 } more amber.
    .new = That helps with contracts still to come, which bring about { $n0 } more amber.
    .spread = That pays off a little in several ways.
    .spend = Its coins then buy about { $n0 } more amber at the Inn.

## What needs no playing on.

why-done = Nothing more is worth doing, so end your turn.
why-unclear = No single cause makes the difference: several small things add up.
why-alike = The two turns differ only slightly, and no single cause decides between them.
why-win = { $turn } buys the Inn's last tile and wins outright.
why-win-not-lose = { $turn } ends the game on { $n0 } amber and wins. The other loses, on { $n1 }.
why-share = { $turn } buys the Inn's last tile and shares the win.
why-final-score = { $turn } ends the game on { $n0 } amber, not { $n1 }.
why-lost = You can no longer win. This turn buys the Inn's last tile, which ends the game.
why-play-on = Buying the Inn's last tile ends the game as a loss. { $turn } plays on.
why-pick = { $use }
why-pick-other = { $turn } takes { $name }, not { $other }. { $use }
why-privilege =
    .double_tax = Two coins from each Tax put the dearer tiles within reach.
    .free_travel = A free Travel each turn leaves both actions for trading.
    .bulk_buy = Buying several tiles in one action saves turns, at the Inn too.
    .discount = One good fewer for each contract means more contracts fulfilled.
    .swap = Swapping moves the tile that you want to a cheaper slot.
    .all_wild = When all goods count as gems, any of them helps with any contract.
    .bargain = Single-icon tiles for at most 1 coin save money, at the Inn too.
    .big_hand = With six contracts in hand, more of what you buy is useful.

## What tells a better turn from another: for hints, lessons, puzzles and reviews.
## Where two numbers are compared, n0 follows the better turn, and n1 the other or none.

why-subject =
    .this = This turn
    .better = The better turn
why-card = “{ $needs }”

why-done = Nothing more is worth doing, so end your turn.
why-same = Both turns lead to the same position.
why-win = { $turn } buys the Inn's last tile and wins outright.
why-win-not-lose = { $turn } ends the game on { $n0 } amber and wins. The other loses, on { $n1 }.
why-share = { $turn } buys the Inn's last tile and shares the win.
why-lose = Careful: buying the Inn's last tile ends the game as a loss.
why-play-on = Buying the Inn's last tile ends the game as a loss. { $turn } plays on.
why-keep = { $turn } does not throw away { $cards }.
why-keep-ready = { $turn } does not throw away { $cards }{ $n ->
        [1] , which was
       *[other] . Of these, { $first } was
    } ready to fulfil.
why-decree = { $turn } claims the decree “{ $name }”, for { $reward }.
why-fulfil = { $turn } fulfils { $cards }, for { $reward }.
why-fulfil-net = { $turn } fulfils { $cards }, for { $reward }, less the { $n2 } amber in the tiles paid.
why-amber = { $turn } brings the score to { $n0 } amber, not { $n1 }.
why-ready = { $turn } leaves { $cards } ready to fulfil, rather than { $n1 } { $unit ->
        [tiles] { $n1 ->
                [one] tile
               *[other] tiles
            }
       *[goods] { $n1 ->
                [one] good
               *[other] goods
            }
    } short.
why-closer = { $turn } leaves { $cards } only { $n0 } { $unit ->
        [tiles] { $n0 ->
                [one] tile
               *[other] tiles
            }
       *[goods] { $n0 ->
                [one] good
               *[other] goods
            }
    } short, not { $n1 }.
why-discard = { $turn } trades { $cards } for { $n ->
        [1] a new contract
       *[other] new contracts
    }.
why-payment = { $turn } hands in { $tiles } rather than { $other }.
why-inn = { $turn } leaves the Inn with { $n0 ->
        [one] { $n0 } tile
       *[other] { $n0 } tiles
    }, not { $n1 }, and its last tile ends the game.
why-home = { $turn } gets home, where the Inn sells amber.
why-market = { $turn } ends where a tile for { $cards } is on sale: { $tiles }.
why-further = { $turn } leaves { $n0 ->
        [one] { $n0 } step
       *[other] { $n0 } steps
    } to go to the Inn's amber, not { $n1 }.
why-coins = { $turn } leaves { $n0 ->
        [one] { $n0 } coin
       *[other] { $n0 } coins
    } to spend, not { $n1 }.
why-wait = { $turn } does not fulfil { $cards } yet.
why-tiles = { $turn } also leaves { $tiles } to pay with later.
why-other-tiles = { $turn } leaves { $tiles } to pay with later, rather than { $other }.
why-fewer-tiles = { $turn } does without { $tiles }.
why-slower = { $turn } stops { $n0 ->
        [one] { $n0 } step
       *[other] { $n0 } steps
    } sooner, and the road goes only one way.
why-slot = { $turn } leaves { $tiles } on sale in slot { $n0 }.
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

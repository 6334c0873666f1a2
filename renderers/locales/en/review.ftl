## A review. Nothing here says "you": a page may be shared.

review-round = { $round ->
        [0] Privileges
       *[other] Round { $round }
    }
review-label-inaccuracy = Small slip
review-label-mistake = Mistake
review-label-blunder = Big mistake
review-cost = { $label }: a better turn gave { $better } to win, not { $chance }.
review-best = The best turn found. Chance of winning: { $chance }.
review-sound = Nothing was clearly better. Chance of winning: { $chance }.
review-decided = The game was all but decided. Chance of winning: { $chance }.
review-played = Played
review-better = Better

review-play = { $grade ->
        [0] weak play
        [1] uneven play
        [2] decent play
        [3] good play
       *[4] excellent play
    } (accuracy { $accuracy })
review-no-turns = no turns of their own
review-luck = { $grade ->
        [0] very unlucky
        [1] unlucky
       *[2] ordinary luck
        [3] lucky
        [4] very lucky
    } ({ $points })

## A turn's actions. `.short` stands beside icons in a picture.

review-travel = Travel { $to }{ $n ->
        [1] {""}
       *[other] {" "}(×{ $n })
    }
review-tax = Tax: { $coins }
    .short = Tax
review-buy = Buy { $tiles } { told-price }
    .short = Buy
review-fulfil = Fulfil “{ $card }”, paying { $tiles }
    .short = Fulfil
review-discard = Discard “{ $cards }”
    .short = Discard
review-swap = Swap { $first } with { $second }
    .short = Swap
review-pick = Take the privilege { $name }
review-decree = the decree “{ $name }”
review-end = the game ends

## What the better turn does that the played one does not

review-why-win = The better turn buys the Inn's last tile and wins at once.
review-why-play-on = Buying the Inn's last tile ended the game as a loss. The better turn plays on.
review-why-decree = The better turn claims a decree at once, before a rival can.
review-why-fulfil = The better turn fulfils “{ $card }” now, for { $reward }.
review-why-fulfil-several = The better turn fulfils { $better } contracts at once, not { $played }.
review-why-amber = The better turn ends with { $better } amber, not { $played }.
review-why-ready = After the better turn, nothing is missing for “{ $card }”, which pays { $reward }.
review-why-closer = After the better turn, “{ $card }” lacks only { $better ->
        [one] { $better } good
       *[other] { $better } goods
    }, not { $played }.
review-why-closer-tiles = After the better turn, “{ $card }” lacks only { $better ->
        [one] { $better } tile
       *[other] { $better } tiles
    }, not { $played }.
review-why-keep = The better turn keeps “{ $card }”, which pays { $reward }.
review-why-discard = The better turn trades “{ $card }” for a new contract.
review-why-home = The better turn gets home, where the Inn sells amber.
review-why-further = The better turn gets { $better ->
        [one] { $better } step
       *[other] { $better } steps
    } further along the road.
review-why-coins = The better turn leaves { $better ->
        [one] { $better } coin
       *[other] { $better } coins
    } to spend, not { $played }.
review-why-tiles = The better turn leaves { $better ->
        [one] { $better } tile
       *[other] { $better } tiles
    } for later contracts, not { $played }.
review-why-market = The better turn ends with the same tiles, but leaves other ones on sale for what comes next.
review-why-stay = The better turn does not move on yet: the road goes only one way.
review-why-slower = The better turn does not go so far: the road goes only one way.

## Pictures

review-chart = Chance of winning
review-chart-rounds = round
review-chart-accuracy = Accuracy
review-chart-luck = Luck
review-chart-alt = A chart of each player's chance of winning, round by round, with the turning points numbered.
review-turn-alt = { $round }: the road, the markets and the hand as { $player } saw them. { $deeds }
review-replay-alt = An animation of the whole game: the merchants travel and buy, and their amber grows. { $result }

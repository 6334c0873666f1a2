## A turn. Each deed is a clause of the public sentence; `.own` is a line addressed to the player.

told-turn = { $player } { $deeds }.
told-travel = travels { $to }{ told-free }
    .own = You travel { $to }{ told-free }.
told-home = comes home { $to }{ told-free }
    .own = You come home { $to }{ told-free }.
told-free = { $free ->
        [yes] { " " }(free Travel)
       *[no] { "" }
    }
told-turn-round = turns round { $at }, travels { $to }
told-tax = takes { $coins } in tax
    .own = You take { $coins } in tax.
told-buy = buys { told-purchase }
    .own = You buy { told-purchase }.
told-purchase = { $n ->
        [1] { $tiles } { told-price }
       *[other] { $tiles } ({ told-price } in all)
    }
told-price = { $price ->
        [0] for free
        [one] for { $price } coin
       *[other] for { $price } coins
    }
told-contracts = { $n ->
        [one] a contract
       *[other] { $n } contracts
    }
told-discard = discards { told-contracts } ({ $cards })
    .own = You discard { told-contracts } ({ $cards }).
told-fulfil = fulfils { told-contracts } ({ $cards }) for **{ $reward }**
    .own = You fulfil { told-contracts } ({ $cards }) for { $reward }, paying { $tiles }.
told-swap = swaps { $first } (slot { $low }) with { $second } (slot { $high })
    .own = You swap { $first } (slot { $low }) with { $second } (slot { $high }).
told-pick = takes the privilege **{ $name }**
    .own = You take the privilege { $name }. { $power }
told-decree = claims the decree “{ $name }” for **{ $reward }**
    .own = You claim the decree “{ $name }” for { $reward }.
told-end = ends the game
    .own = That is the last tile, so the game ends.

## What follows a turn

told-refill = New { $at }: { $tiles }.
told-inn-slides = The amber { $at } slides to the cheapest slots.
told-bag-empty = The bag is empty, so nothing new arrives { $at }.
told-reshuffle = The discards are shuffled into a new deck.
told-times = { $n ->
        [1] { "" }
        [2] { " " }twice
       *[other] { " " }{ $n } times
    }
told-briefly =
    .Travelled = travels{ told-times }
    .Taxed = takes Tax{ told-times }
    .Bought = buys { $tiles }
    .Fulfilled = fulfils for { $amber } 🔶
    .Discarded = discards
    .Swapped = swaps
    .DecreeClaimed = claims a decree

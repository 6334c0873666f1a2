## A review. Nothing here says "you": a page may be shared.

review-round = { $round ->
        [0] Privileges
       *[other] Round { $round }
    }
review-label-inaccuracy = Small slip
review-label-mistake = Mistake
review-label-blunder = Big mistake
review-label-close = Nearly the best
review-cost = { $label }: a better turn gave { $better } to win, not { $chance }.
review-cost-amber = { $label }: a better turn was worth about { $amber } more amber by the end.
    .safe = { $label }: the win was all but safe, but a better turn was worth about { $amber } more amber.
review-sound = Nothing was clearly better. Chance of winning: { $chance }.
review-cause =
    .draw = the draw
    .rivals-draw = { $mover }'s draw
    .turn = { $label }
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
       *[other] {" "}({ $n } steps)
    }
review-tax = Tax: { $coins }
    .short = Tax
review-buy = Buy { told-purchase }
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

## Pictures

review-chart = Chance of winning, as each saw it
review-chart-rounds = round
review-chart-accuracy = Accuracy
review-chart-luck = Luck
review-chart-alt = A chart of each player's chance of winning, round by round, with the turning points numbered.
review-turn-alt = { $round }: the road, the markets and the hand as { $player } saw them. { $deeds }
review-replay-alt = An animation of the whole game: the merchants travel and buy, and their amber grows. { $result }

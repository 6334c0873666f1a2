## The board in words

board-turn = Round { $round }. To play: { $player }.
board-draft = Choosing privileges. To choose: { $player }.
board-over = The game is over. { $n ->
        [one] Winner
       *[other] Winners
    }: { $winners }.
board-on-offer = On offer: { $name }. { $power }
board-next-privileges = Next in the row: { $names }.
board-merchants = **Merchants, in turn order**
board-seat = { $player }: { $amber }, { $coins }; { $at }, { $heading ->
       *[out] heading out
        [back] heading home
        [home] home from the trip
    }. Holds { $tiles }. Contracts: { $hand } in hand, { $done } fulfilled.
board-privilege = Privilege: { $name } (“{ $power }”)
board-markets = **Markets, along the road**
board-offer = { $tile } { told-price }
    .completes = { board-offer } (completes a contract)
board-gap = empty slot
board-sold-out = sold out
board-decree-open = Open decree “{ $name }”. { $text }
board-decree-claimed = Decree “{ $name }” ({ $reward }): claimed by { $player }.
board-piles = Tiles in the bag: { $bag }. Contracts in the deck: { $deck }, discarded: { $discards }.
board-discard = { $n ->
        [1] { $needs }
       *[other] { $needs } ({ $n } copies)
    }
board-discards = Discarded: { $cards }.
board-alt = The board; /board gives all of it as text.
board-alt-seat = { $player }: { $amber }, { $coins }, { $place }.

## A turn

turn-seat = { $player }: { $amber }, { $place }{ $heading ->
       *[out] { "" }
        [back] , heading home
    }
turn-inn = Tiles left at the Inn: { $n }.
turn-here = You are here. { $market }
turn-ahead = Ahead. { $market }

## A hand

hand-ready = ✅ **{ $needs }** → { $reward }. Ready!
hand-instead = ☑️ **{ $needs }** → { $reward }. Or this one: your tiles do not pay for it as well.
hand-at-a-loss = ⚠️ **{ $needs }** → { $reward }. Only at a loss.
hand-net = After paying with amber tiles, your score changes by { $net }.
hand-lacks = 📜 **{ $needs }** → { $reward }. Lacks { $parts }.
hand-lacks-some = 📜 **{ $needs }** → { $reward }. Lacks just { $n } of: { $parts }.
hand-here = here
hand-nowhere = none ahead
hand-alt = Your contracts:
hand-alt-card = { $needs } for { $reward }: { $missing ->
        [0] ready
       *[other] needs { $missing } more
    }.
hand-alt-instead = { $needs } for { $reward }: payable instead.
hand-alt-held = You have { $coins }. Your tiles: { $tiles }.

## The results

results-winners = { $n ->
        [one] { $winners } wins with { $amber }!
       *[other] { $winners } share the win, with { $amber } each!
    }
results-row = #{ $rank } { $player }: **{ $amber }** ({ $sources }); { $coins } and { $tiles } left.
results-sources = { $contracts } from contracts, { $tiles } from tiles
results-decrees = { $decrees } from decrees
results-head-start = { $amber } from the head start
results-claimed = { $winner } wins!
results-tie-coins = Level on amber for place { $rank }, so coins decide: { $won } to { $lost }.
results-tie-tiles = Level on amber and coins for place { $rank }, so tiles held decide: { $won } to { $lost }.
results-tie-shared = Level on amber, coins and tiles, so place { $rank } is shared.
results-alt = The results: the winner, where the amber came from, and a chart of it by round.

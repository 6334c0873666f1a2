## Amounts. `.object` is the form after a verb: "buys 1 cloth"; `.lacked` follows "lacks",
## and `.each` follows "2 tiles of".

name-honey = { $n } honey
    .object = { name-honey }
    .each = { name-honey }
    .lacked = { name-honey }
name-nuts = { $n ->
        [one] { $n } nut
       *[other] { $n } nuts
    }
    .object = { name-nuts }
    .each = { name-nuts }
    .lacked = { name-nuts }
name-wood = { $n } wood
    .object = { name-wood }
    .each = { name-wood }
    .lacked = { name-wood }
name-cloth = { $n } cloth
    .object = { name-cloth }
    .each = { name-cloth }
    .lacked = { name-cloth }
name-gem = { $n ->
        [one] { $n } gem
       *[other] { $n } gems
    }
    .object = { name-gem }
    .each = { name-gem }
name-amber = { $n } amber
    .object = { name-amber }
    .each = { name-amber }
name-amber-tile = { $n }-amber tile
    .object = a { name-amber-tile }
name-coin = { $n ->
        [one] { $n } coin
       *[other] { $n } coins
    }
    .object = { name-coin }
name-storm = storm
    .object = a storm
name-storms = { $n } storms
name-copies = { name-tiles } of { $each }
name-goods = { $n ->
        [one] { $n } good
       *[other] { $n } goods
    }
    .lacked = { name-goods }
name-tiles = { $n ->
        [one] { $n } tile
       *[other] { $n } tiles
    }
    .lacked = { name-tiles }
name-any-goods = any { name-goods }
name-any-tiles = any { name-tiles }
name-no-tiles = no tiles
name-list = { $first } and { $last }

## Places. `.short` stands on the board, in a space of about ten letters.

name-place-0 = Inn
    .to = to the Inn
    .at = at the Inn
    .short = Inn
name-place-1 = Black Mill
    .to = to the Black Mill
    .at = at the Black Mill
    .short = Black Mill
name-place-2 = Waterside
    .to = to Waterside
    .at = at Waterside
    .short = Waterside
name-place-3 = Camp
    .to = to the Camp
    .at = at the Camp
    .short = Camp
name-place-4 = Old Oak
    .to = to the Old Oak
    .at = at the Old Oak
    .short = Old Oak
name-place-5 = Ford
    .to = to the Ford
    .at = at the Ford
    .short = Ford
name-place-6 = Watchtower
    .to = to the Watchtower
    .at = at the Watchtower
    .short = Watchtower
name-place-7 = North Bay
    .to = to the North Bay
    .at = at the North Bay
    .short = North Bay
# A box owner's own name, which cannot be declined.
name-own-place = { $name }
    .to = to { $name }
    .at = at { $name }

## Players

name-camel = Camel
name-donkey = Donkey
name-elephant = Elephant
name-alpaca = Alpaca
name-mule = Mule
name-reindeer = Reindeer
name-level-easy = easy
name-level-normal = normal
name-level-hard = hard
name-level-master = master
name-computer = { $player } (computer, { $level })

## Privileges

name-privilege-double_tax = Double Tax
    .text = Tax gives 2 coins.
name-privilege-free_travel = Free Travel
    .text = Your first Travel each turn is not an action.
name-privilege-bulk_buy = Wholesale
    .text = One Buy takes any number of tiles where you stand.
name-privilege-discount = Discount
    .text = Contracts for goods need one good fewer.
name-privilege-swap = Swap
    .text = As an action, swap two tiles where you stand.
name-privilege-all_wild = Wild Goods
    .text = Your goods count as gems.
name-privilege-bargain = Bargain
    .text = A tile with one icon costs you at most 1 coin.
name-privilege-big_hand = Big Hand
    .text = You hold 6 contracts.

## Decrees

name-decree-three_contracts = 3 contracts
    .text = First to fulfil 3 contracts: { $reward }.
name-decree-eight_tiles = 8 tiles
    .text = First to hold 8 tiles: { $reward }.
name-decree-reach_bay = First at the bay
    .text = First to reach the far end of the road: { $reward }.
name-decree-eight_coins = 8 coins
    .text = First to hold 8 coins: { $reward }.
name-decree-eight_amber = 8 amber
    .text = First to have 8 amber: { $reward }.
name-decree-return_home = First home
    .text = First to come home: { $reward }.

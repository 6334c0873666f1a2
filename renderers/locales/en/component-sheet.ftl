## The sheet that `trakty components --sheet` draws.

sheet-tiles = Tiles: { $n }
sheet-contracts = Contracts: { $n }

## Arkusz, który rysuje `trakty components --sheet`.

sheet-tiles = Żetony: { $n }
sheet-contracts = Kontrakty: { $n }

## Plansza słowami

board-turn = Runda { $round }. Teraz gra: { $player }.
board-draft = Wybór przywilejów. Teraz wybiera: { $player }.
board-over = Koniec gry. { $n ->
        [one] Wygrywa
       *[other] Wygrywają
    }: { $winners }.
board-on-offer = Do wzięcia: { $name }. { $power }
board-next-privileges = Dalej w rzędzie: { $names }.
board-merchants = **Kupcy, w kolejności tur**
board-seat = { $player }: { $amber }, { $coins }; { $at }, { $heading ->
       *[out] w drodze do zatoki
        [back] w drodze powrotnej
        [home] po powrocie z wyprawy
    }. Zapasy: { $tiles }. Kontrakty na ręce: { $hand }, zrealizowane: { $done }.
board-privilege = Przywilej: { $name } („{ $power }”)
board-markets = **Targi, wzdłuż traktu**
board-offer = { $tile } { told-price }
    .completes = { board-offer } (dopełnia kontrakt)
board-gap = puste pole
board-sold-out = wszystko sprzedane
board-decree-open = Rozkaz do wypełnienia: „{ $name }”. { $text }
board-decree-claimed = Wypełniony rozkaz „{ $name }” ({ $reward }): { $player }.
board-piles = Żetony w worku: { $bag }. Kontrakty w talii: { $deck }, odrzucone: { $discards }.
board-discard = { $n ->
        [1] { $needs }
       *[other] { $needs } ({ $n } szt.)
    }
board-discards = Odrzucone: { $cards }.
board-alt = Plansza; całą w postaci tekstu pokazuje /board.
board-alt-seat = { $player }: { $amber }, { $coins }, { $place }.

## Tura

turn-seat = { $player }: { $amber }, { $place }{ $heading ->
       *[out] { "" }
        [back] , w drodze powrotnej
    }
turn-inn = Żetony w Gospodzie: { $n }.
turn-here = Jesteś tutaj. { $market }
turn-ahead = Dalej. { $market }

## Ręka

hand-ready = ✅ **{ $needs }** → { $reward }. Gotowy!
hand-instead = ☑️ **{ $needs }** → { $reward }. Albo ten: żetonów nie wystarczy na wszystkie naraz.
hand-at-a-loss = ⚠️ **{ $needs }** → { $reward }. Tylko ze stratą.
hand-net = Po odjęciu oddanego bursztynu wynik zmieni się o { $net }.
hand-lacks = 📜 **{ $needs }** → { $reward }. Brakuje { $parts }.
hand-lacks-some = 📜 **{ $needs }** → { $reward }. Brakuje { $n } spośród { $parts }.
hand-here = tutaj
hand-nowhere = brak po drodze
hand-alt = Twoje kontrakty:
hand-alt-card = { $needs }, nagroda { $reward }: { $missing ->
        [0] gotowy
       *[other] brakuje { $missing }
    }.
hand-alt-instead = { $needs }, nagroda { $reward }: do opłacenia zamiast gotowego.
hand-alt-held = Twoje zapasy: { $coins }; { $tiles }.

## Wyniki

results-winners = { $n ->
        [one] Wygrywa { $winners }: { $amber }!
       *[other] Wspólnie wygrywają { $winners }. Wynik: { $amber }!
    }
results-row = #{ $rank } { $player }: **{ $amber }** ({ $sources }); w zapasie { $coins } i { $tiles }.
results-sources = { $contracts } z kontraktów, { $tiles } z żetonów
results-decrees = { $decrees } z rozkazów
results-head-start = { $amber } z forów
results-claimed = Wygrywa { $winner }!
results-tie-coins = Remis w bursztynie, więc o { $rank }. miejscu decydują monety: { $won } do { $lost }.
results-tie-tiles = Remis w bursztynie i monetach, więc o { $rank }. miejscu decydują żetony: { $won } do { $lost }.
results-tie-shared = Remis w bursztynie, monetach i żetonach, więc { $rank }. miejsce jest wspólne.
results-alt = Wyniki: zwycięzca, źródła bursztynu i wykres bursztynu w kolejnych rundach.

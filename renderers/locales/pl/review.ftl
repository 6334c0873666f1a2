## Analiza. Nic tu nie mówi „ty”, bo stronę można udostępnić.

review-round = { $round ->
        [0] Przywileje
       *[other] Runda { $round }
    }
review-label-inaccuracy = Niedokładność
review-label-mistake = Błąd
review-label-blunder = Poważny błąd
review-label-close = Prawie najlepiej
review-cost = { $label }: lepsza tura dawała { $better } szans na wygraną, a nie { $chance }.
review-cost-amber = { $label }: lepsza tura dawała w sumie ok. { $amber } bursztynu więcej.
    .safe = { $label }: wygrana była niemal pewna, ale lepsza tura dawała ok. { $amber } bursztynu więcej.
review-sound = Nic nie było wyraźnie lepsze. Szansa na wygraną: { $chance }.
review-cause =
    .draw = losowanie
    .rivals-draw = losowanie { $mover }
    .turn = { $label }
review-played = Zagrano
review-better = Lepiej

review-play = { $grade ->
        [0] słaba gra
        [1] nierówna gra
        [2] niezła gra
        [3] dobra gra
       *[4] świetna gra
    } (dokładność { $accuracy })
review-no-turns = bez własnych tur
review-luck = { $grade ->
        [0] duży pech
        [1] trochę pecha
       *[2] przeciętne szczęście
        [3] trochę szczęścia
        [4] dużo szczęścia
    } ({ $points })

## Akcje w turze. `.short` stoi na obrazku obok ikon.

review-travel = Podróż { $to }{ $n ->
        [1] {""}
       *[other] {" "}({ $n } kroki)
    }
review-tax = Podatek: { $coins }
    .short = Podatek
review-buy = Zakup: { told-purchase }
    .short = Zakup
review-fulfil = Realizacja „{ $card }” (zapłata: { $tiles })
    .short = Realizacja
review-discard = Odrzucenie „{ $cards }”
    .short = Odrzucenie
review-swap = Zamiana: { $first } i { $second }
    .short = Zamiana
review-pick = Przywilej „{ $name }”
review-decree = rozkaz „{ $name }”
review-end = koniec gry

## Obrazki

review-chart = Szansa na wygraną w oczach graczy
review-chart-rounds = runda
review-chart-accuracy = Dokładność
review-chart-luck = Szczęście
review-chart-alt = Wykres szans każdego gracza na wygraną, runda po rundzie, z ponumerowanymi punktami zwrotnymi.
review-turn-alt = { $round }: trakt, targi i ręka tak, jak widzi je { $player }. { $deeds }
review-replay-alt = Animacja całej gry: kupcy podróżują i kupują, a ich bursztynu przybywa. { $result }

## Analiza. Nic tu nie mówi „ty”, bo stronę można udostępnić.

review-round = { $round ->
        [0] Przywileje
       *[other] Runda { $round }
    }
review-label-inaccuracy = Niedokładność
review-label-mistake = Błąd
review-label-blunder = Poważny błąd
review-cost = { $label }: lepsza tura dawała { $better } szans na wygraną, a nie { $chance }.
review-best = Najlepsza ze znalezionych tur. Szansa na wygraną: { $chance }.
review-sound = Nic nie było wyraźnie lepsze. Szansa na wygraną: { $chance }.
review-decided = Gra była już właściwie rozstrzygnięta. Szansa na wygraną: { $chance }.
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
       *[other] {" "}(×{ $n })
    }
review-tax = Podatek: { $coins }
    .short = Podatek
review-buy = Zakup: { $tiles } { told-price }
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

## Co robi lepsza tura, a czego nie robi zagrana

review-why-win = Lepsza tura kupuje ostatni żeton z Gospody i od razu wygrywa.
review-why-play-on = Zakup ostatniego żetonu z Gospody zakończył grę przegraną. Po lepszej turze gra trwa dalej.
review-why-decree = Lepsza tura od razu wypełnia rozkaz, zanim zrobi to rywal.
review-why-fulfil = Lepsza tura od razu realizuje kontrakt „{ $card }” za { $reward }.
review-why-fulfil-several = Lepsza tura od razu realizuje { $better ->
        [few] { $better } kontrakty
       *[many] { $better } kontraktów
    }, a nie { $played }.
review-why-amber = Po lepszej turze wynik w bursztynie to { $better }, a nie { $played }.
review-why-ready = Po lepszej turze niczego nie brakuje do kontraktu „{ $card }”, który daje { $reward }.
review-why-closer = Po lepszej turze do kontraktu „{ $card }” brakuje tylko { $better ->
        [one] { $better } towaru
       *[other] { $better } towarów
    }, a nie { $played }.
review-why-closer-tiles = Po lepszej turze do kontraktu „{ $card }” brakuje tylko { $better ->
        [one] { $better } żetonu
       *[other] { $better } żetonów
    }, a nie { $played }.
review-why-keep = Lepsza tura zachowuje kontrakt „{ $card }”, który daje { $reward }.
review-why-discard = Lepsza tura wymienia kontrakt „{ $card }” na nowy.
review-why-home = Lepsza tura kończy się w Gospodzie, gdzie można kupić bursztyn.
review-why-further = Lepsza tura prowadzi o { $better ->
        [one] { $better } krok
        [few] { $better } kroki
       *[many] { $better } kroków
    } dalej.
review-why-coins = Lepsza tura zostawia na zakupy { $better ->
        [one] { $better } monetę
        [few] { $better } monety
       *[many] { $better } monet
    }, a nie { $played }.
review-why-tiles = Lepsza tura zostawia na kolejne kontrakty { $better ->
        [one] { $better } żeton
        [few] { $better } żetony
       *[many] { $better } żetonów
    }, a nie { $played }.
review-why-market = Lepsza tura daje te same żetony, ale zostawia w sprzedaży inne na kolejne tury.
review-why-stay = Lepsza tura jeszcze nie rusza dalej: na trakcie nie można się cofać.
review-why-slower = Lepsza tura nie prowadzi tak daleko: na trakcie nie można się cofać.

## Obrazki

review-chart = Szansa na wygraną
review-chart-rounds = runda
review-chart-accuracy = Dokładność
review-chart-luck = Szczęście
review-chart-alt = Wykres szans każdego gracza na wygraną, runda po rundzie, z ponumerowanymi punktami zwrotnymi.
review-turn-alt = { $round }: trakt, targi i ręka tak, jak widzi je { $player }. { $deeds }
review-replay-alt = Animacja całej gry: kupcy podróżują i kupują, a ich bursztynu przybywa. { $result }

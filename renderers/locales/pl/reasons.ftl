## Dlaczego jedna tura jest lepsza od innej: w podpowiedziach, zagadkach i analizach.
## Z dwóch porównywanych liczb n0 dotyczy lepszej tury, a n1 tej drugiej.

why-subject =
    .this = Ta tura
    .better = Lepsza tura
why-advice =
    .this = Warto
    .better = Lepiej
why-card = „{ $needs }”
why-cards = { $n ->
        [one] { $n } kontrakt
        [few] { $n } kontrakty
       *[many] { $n } kontraktów
    }
    .of = { $n } kontraktów

## Co robi lepsza tura. $instead jest puste albo pochodzi z why-instead.

why-travel = { $advice } jechać dalej{ $instead }.
why-buy = { $advice } kupić { $tiles }{ $instead }.
why-fulfil = { $advice } od razu zrealizować { $cards }{ $instead }.
why-complete = { $advice } kupić { $tiles } i od razu zrealizować { $cards }{ $instead }.
why-discard = { $advice } odrzucić { $cards }{ $instead }.
why-swap = { $advice } zamienić dwa żetony{ $instead }.
why-coins = { $advice } postawić na monety{ $instead }. Zostaje ich { $n0 }, a nie { $n1 }.
why-stay = { $advice } zostać i handlować{ $instead }.
why-leave = { $advice } poczekać z zakupem w Gospodzie.
why-payment = { $advice } oddać { $tiles }, a zachować { $other }.
why-wait = { $subject ->
        [this] Opłaca się na razie nie realizować { $of_cards } i zachować żetony.
       *[better] Błędem była realizacja { $of_cards }. Lepiej zachować te żetony.
    }
why-misspent = { $subject ->
        [this] Opłaca się na razie nie realizować { $of_cards }.
       *[better] Błędem była realizacja { $of_cards }.
    }
why-keep = Błędem było odrzucenie { $of_cards }.
why-instead =
    .travel = , zamiast jechać dalej
    .buy = , zamiast kupować { $tiles }
    .other-tiles = , a nie { $tiles }
    .fulfil = , zamiast realizować { $cards }
    .discard = , zamiast odrzucać kontrakty
    .swap = , zamiast zamieniać żetony
    .tax = , zamiast brać Podatek

## Co z tego wynika, gdy grę dogrywa się wiele razy.

why-payoff =
    .card = Kontrakt { $cards } udaje się wtedy zrealizować w { $n0 } na 10 gier, a nie w { $n1 }.
    .needed = Z oddanymi za to żetonami kontrakt { $cards } udaje się w { $n0 } na 10 gier, a bez nich w { $n1 }.
    .kept = Zachowany kontrakt { $cards } daje { $reward } w { $n0 } na 10 gier.
    .put-off = Odłożony kontrakt { $cards } przepada w { $n0 } na 10 gier.
    .decree = Rozkaz „{ $name }” udaje się wtedy wypełnić w { $n0 } na 10 gier, a nie w { $n1 }.
    .first = To wygrywa wyścig o bursztyn w Gospodzie w { $n0 } na 10 gier, a nie w { $n1 }.
    .sooner = Wcześniejszy powrót daje o około { $n0 } bursztynu więcej z Gospody.
    .hurry = To przybliża koniec gry, a najlepszy rywal ma wtedy o około { $n0 } bursztynu mniej.
    .inn = Ostatecznie daje to o około { $n0 } bursztynu więcej z Gospody.
    .deny = Najlepszy rywal traci przez to około { $n0 } bursztynu.
    .road = Ostatecznie daje to o około { $n0 } bursztynu więcej w żetonach.
    .stuck = Kontrakt { $cards } rzadko udaje się zrealizować, a blokuje on nowe, warte około { $n0 } bursztynu.
    .poor = Kontrakt { $cards } daje tylko { $reward }. Te same towary i czas dadzą więcej w nowych kontraktach.
    .room = To robi miejsce na nowe kontrakty, które dadzą o około { $n0 } bursztynu więcej.
    .new = To pomaga w przyszłych kontraktach, które dadzą o około { $n0 } bursztynu więcej.
    .spread = To opłaca się po trochu, na kilka sposobów.
    .spend = Za te monety kupi się potem w Gospodzie o około { $n0 } bursztynu więcej.

## Czego nie trzeba dogrywać.

why-done = Nie warto już nic robić, więc zakończ turę.
why-unclear = Nie ma jednej przyczyny: na różnicę składa się kilka drobiazgów.
why-alike = Obie tury różnią się nieznacznie i nie rozstrzyga tu żadna jedna przyczyna.
why-win = { $turn } kupuje ostatni żeton z Gospody i daje samodzielną wygraną.
why-win-not-lose = { $turn } kończy grę wygraną, z wynikiem { $n0 }. Wynik { $n1 } to przegrana.
why-share = { $turn } kupuje ostatni żeton z Gospody i daje wspólną wygraną.
why-final-score = { $turn } kończy grę z wynikiem { $n0 }, a nie { $n1 }.
why-lost = Nie możesz już wygrać. Ta tura kupuje ostatni żeton z Gospody, co kończy grę.
why-play-on = Zakup ostatniego żetonu z Gospody kończy grę przegraną. { $turn } pozwala grać dalej.
why-pick = { $use }
why-pick-other = { $turn } bierze przywilej „{ $name }”, a nie „{ $other }”. { $use }
why-privilege =
    .double_tax = Dwie monety z każdego Podatku pozwolą kupować droższe żetony.
    .free_travel = Darmowa Podróż w każdej turze zostawia obie akcje na handel.
    .bulk_buy = Zakup kilku żetonów w jednej akcji oszczędza tury, także w Gospodzie.
    .discount = O jeden towar mniej na kontrakt to więcej zrealizowanych kontraktów.
    .swap = Zamiana przenosi potrzebny żeton na tańsze pole.
    .all_wild = Gdy towary liczą się jak kamienie szlachetne, każdy pasuje do każdego kontraktu.
    .bargain = Żetony z jednym symbolem za najwyżej 1 monetę to oszczędność, także w Gospodzie.
    .big_hand = Z sześcioma kontraktami na ręce przyda się więcej z tego, co kupisz.

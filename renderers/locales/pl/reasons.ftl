## Co odróżnia lepszą turę od innej: w podpowiedziach, lekcjach, zagadkach i analizach.
## Z dwóch porównywanych liczb n0 dotyczy lepszej tury, a n1 tej drugiej albo stanu przed turą.

why-subject =
    .this = Ta tura
    .better = Lepsza tura
why-card = „{ $needs }”

why-done = Nie warto już nic robić, więc zakończ turę.
why-same = Obie tury prowadzą do tej samej pozycji.
why-win = { $turn } kupuje ostatni żeton z Gospody i daje samodzielną wygraną.
why-win-not-lose = { $turn } kończy grę wygraną, z wynikiem { $n0 }. Wynik { $n1 } to przegrana.
why-share = { $turn } kupuje ostatni żeton z Gospody i daje wspólną wygraną.
why-lose = Uwaga: zakup ostatniego żetonu z Gospody kończy grę przegraną.
why-play-on = Zakup ostatniego żetonu z Gospody kończy grę przegraną. { $turn } pozwala grać dalej.
why-keep = { $turn } nie odrzuca { $cards }.
why-keep-ready = { $turn } nie odrzuca { $n ->
        [1] kontraktu { $cards }, który był
       *[other] kontraktów { $cards }. Kontrakt { $first } był
    } gotowy do realizacji.
why-decree = { $turn } wypełnia rozkaz „{ $name }” za { $reward }.
why-fulfil = { $turn } realizuje { $cards } za { $reward }.
why-fulfil-net = { $turn } realizuje { $cards } za { $reward }, ale oddane żetony z bursztynem odejmują od wyniku { $n2 }.
why-amber = { $turn } daje wynik { $n0 } w bursztynie, a nie { $n1 }.
why-ready = { $turn } zostawia kontrakt { $cards } gotowy do realizacji. Inaczej brakuje { $n1 } { $unit ->
        [tiles] { $n1 ->
                [one] żetonu
               *[other] żetonów
            }
       *[goods] { $n1 ->
                [one] towaru
               *[other] towarów
            }
    }.
why-closer = { $turn } zbliża do { $cards }: brakuje tylko { $n0 } { $unit ->
        [tiles] { $n0 ->
                [one] żetonu
               *[other] żetonów
            }
       *[goods] { $n0 ->
                [one] towaru
               *[other] towarów
            }
    }, a nie { $n1 }.
why-discard = { $turn } wymienia { $n ->
        [1] kontrakt { $cards } na nowy
       *[other] kontrakty { $cards } na nowe
    }.
why-payment = { $turn } oddaje w zapłacie { $tiles }, a nie { $other }.
why-inn = { $turn } zostawia w Gospodzie { $n0 ->
        [one] { $n0 } żeton
        [few] { $n0 } żetony
       *[many] { $n0 } żetonów
    }, a nie { $n1 }. Zakup ostatniego kończy grę.
why-home = { $turn } kończy się w Gospodzie, gdzie można kupić bursztyn.
why-market = { $turn } kończy się tam, gdzie można kupić { $tiles } do kontraktu { $cards }.
why-further = { $turn } zostawia { $n0 ->
        [one] { $n0 } krok
        [few] { $n0 } kroki
       *[many] { $n0 } kroków
    } do bursztynu w Gospodzie, a nie { $n1 }.
why-coins = { $turn } zostawia na zakupy { $n0 ->
        [one] { $n0 } monetę
        [few] { $n0 } monety
       *[many] { $n0 } monet
    }, a nie { $n1 }.
why-wait = { $turn } nie realizuje jeszcze { $cards }.
why-tiles = { $turn } zostawia na później także { $tiles }.
why-other-tiles = { $turn } zostawia na później { $tiles }, a nie { $other }.
why-fewer-tiles = { $turn } poświęca { $tiles }.
why-slower = { $turn } kończy się o { $n0 ->
        [one] { $n0 } krok
        [few] { $n0 } kroki
       *[many] { $n0 } kroków
    } wcześniej, a na trakcie nie można się cofać.
why-slot = { $turn } zostawia w sprzedaży { $tiles } na polu { $n0 }.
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

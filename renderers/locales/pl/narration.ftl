## Tura. Każdy czyn to człon publicznego zdania; `.own` to wiersz skierowany do gracza.

told-turn = { $player } { $deeds }.
told-travel = jedzie { $to }{ told-free }
    .own = Jedziesz { $to }{ told-free }.
told-home = wraca { $to }{ told-free }
    .own = Wracasz { $to }{ told-free }.
told-free = { $free ->
        [yes] { " " }(darmowa Podróż)
       *[no] { "" }
    }
told-turn-round = zawraca { $at }, jedzie { $to }
told-tax = pobiera { $coins } podatku
    .own = Pobierasz { $coins } podatku.
told-buy = kupuje { told-purchase }
    .own = Kupujesz { told-purchase }.
told-purchase = { $n ->
        [1] { $tiles } { told-price }
       *[other] { $tiles }, razem { told-price }
    }
told-price = { $price ->
        [0] za darmo
        [one] za { $price } monetę
        [few] za { $price } monety
       *[many] za { $price } monet
    }
told-contracts = { $n ->
        [one] kontrakt
        [few] { $n } kontrakty
       *[many] { $n } kontraktów
    }
told-discard = odrzuca { told-contracts } ({ $cards })
    .own = Odrzucasz { told-contracts } ({ $cards }).
told-fulfil = realizuje { told-contracts } ({ $cards }) za **{ $reward }**
    .own = Realizujesz { told-contracts } ({ $cards }) za { $reward }. Zapłata: { $tiles }.
told-swap = zamienia miejscami { $first } (pole { $low }) i { $second } (pole { $high })
    .own = Zamieniasz miejscami { $first } (pole { $low }) i { $second } (pole { $high }).
told-pick = wybiera przywilej **{ $name }**
    .own = Wybierasz przywilej „{ $name }”. { $power }
told-decree = wypełnia rozkaz „{ $name }” za **{ $reward }**
    .own = Wypełniasz rozkaz „{ $name }” za { $reward }.
told-end = kończy grę
    .own = To ostatni żeton, więc gra się kończy.

## Co dzieje się po turze

told-refill = Nowości { $at }: { $tiles }.
told-inn-slides = Bursztyn { $at } przesuwa się na najtańsze pola.
told-bag-empty = Worek jest pusty, więc { $at } nic nie przybywa.
told-reshuffle = Odrzucone kontrakty po przetasowaniu tworzą nową talię.
told-times = { $n ->
        [1] { "" }
       *[other] { " " }{ $n } razy
    }
told-briefly =
    .Travelled = jedzie{ told-times }
    .Taxed = bierze Podatek{ told-times }
    .Bought = kupuje { $tiles }
    .Fulfilled = realizuje za { $amber } 🔶
    .Discarded = odrzuca
    .Swapped = zamienia
    .DecreeClaimed = wypełnia rozkaz

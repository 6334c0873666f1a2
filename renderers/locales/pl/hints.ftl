## Why a hinted turn is good, in one line.

hint-with-chance = { $reason } Szansa na wygraną: około { $percent }%.

hint-why-done = Nie warto już nic robić, więc zakończ turę.
hint-why-win = Kupujesz ostatni żeton z Gospody i wygrywasz.
hint-why-share = Kupujesz ostatni żeton z Gospody i dzielisz zwycięstwo.
hint-why-lose = Uwaga: kupujesz ostatni żeton z Gospody, więc gra się kończy, a ty przegrywasz.
hint-why-decree = W ten sposób wypełniasz rozkaz przed innymi.
hint-why-fulfil = Dzięki realizacji twój wynik wzrośnie w tej turze o { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    }{ $coins ->
        [0] {""}
        [one] , a do tego dostaniesz { $coins } monetę
        [few] , a do tego dostaniesz { $coins } monety
       *[many] , a do tego dostaniesz { $coins } monet
    }.
hint-why-clear = Realizacja zwalnia miejsce na ręce, choć twój wynik nie wzrośnie.
hint-why-amber = Zyskujesz { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    } bez żadnego kontraktu.
hint-why-ready = Będziesz mieć wszystko, czego wymaga kontrakt za { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    }.
hint-why-closer = Do kontraktu za { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    } zabraknie już tylko { $missing ->
        [one] { $missing } towaru
       *[other] { $missing } towarów
    }.
hint-why-closer-tiles = Do kontraktu za { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    } zabraknie już tylko { $missing ->
        [one] { $missing } żetonu
       *[other] { $missing } żetonów
    }.
hint-why-discard = Za każdy odrzucony kontrakt dobierzesz jeden z talii.
hint-why-swap = Zamiana decyduje o tym, które żetony będą tanie.
hint-why-stock = To, co kupisz, zostaje u ciebie na późniejsze kontrakty.
hint-why-save = Będziesz mieć { $coins ->
        [one] { $coins } monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    } na zakupy w kolejnych turach.
hint-why-home = Wracasz do Gospody, w której można kupić bursztyn.
hint-why-market = Tam, dokąd docierasz, leży żeton do twojego kontraktu za { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    }.
hint-why-homeward = Gospoda sprzedaje bursztyn tylko tym, którzy wrócili, więc ruszaj dalej.
hint-why-onward = Zbliżasz się do końca traktu, skąd zawrócisz do Gospody.
hint-why-set-out = Gospoda nic ci nie sprzeda przed powrotem, więc ruszaj w drogę.
hint-why-pick =
    .double_tax = Dwie monety z każdego Podatku pozwolą kupować droższe żetony.
    .free_travel = Darmowa Podróż w każdej turze zostawia obie akcje na handel.
    .bulk_buy = Zakup kilku żetonów w jednej akcji oszczędza tury, także w Gospodzie.
    .discount = O jeden towar mniej na kontrakt to więcej zrealizowanych kontraktów.
    .swap = Zamiana przenosi potrzebny żeton na tańsze pole.
    .all_wild = Gdy towary liczą się jak kamienie szlachetne, każdy pasuje do każdego kontraktu.
    .bargain = Żetony z jednym symbolem za najwyżej 1 monetę to oszczędność, także w Gospodzie.
    .big_hand = Z sześcioma kontraktami na ręce przyda się więcej z tego, co kupisz.

## Why a hinted turn is good, in one line.

hint-why-done = Nie warto już nic robić, więc zakończ turę.
hint-why-win = Kupujesz ostatni kafelek z Gospody i wygrywasz.
hint-why-end = Kupujesz ostatni kafelek z Gospody i kończysz grę: czekanie raczej nie pomoże.
hint-why-decree = W ten sposób wypełniasz rozkaz przed innymi.
hint-why-fulfil = Realizacja da ci teraz { $amber ->
        [one] { $amber } bursztyn
        [few] { $amber } bursztyny
       *[many] { $amber } bursztynów
    }{ $coins ->
        [0] {""}
        [one] {" "}i { $coins } monetę
        [few] {" "}i { $coins } monety
       *[many] {" "}i { $coins } monet
    }.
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
        [one] { $missing } kafelka
       *[other] { $missing } kafelków
    }.
hint-why-discard = Nowe kontrakty zapewne opłacą się szybciej niż te.
hint-why-swap = Zamiana decyduje o tym, które kafelki są tu tanie.
hint-why-stock = Zapas kafelków przyda się do kontraktów, które dobierzesz później.
hint-why-save = Będziesz mieć { $coins ->
        [one] { $coins } monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    } na zakupy w kolejnych turach.
hint-why-home = Wracasz do Gospody, w której można kupić bursztyn.
hint-why-homeward = Gospoda sprzedaje bursztyn tylko tym, którzy wrócili, więc ruszaj dalej.
hint-why-onward = Dalsza podróż da ci więcej niż zakupy w tym miejscu.
hint-why-pick =
    .double_tax = Dwie monety z każdego Podatku pozwolą kupować droższe kafelki.
    .free_travel = Darmowa Podróż w każdej turze zostawia obie akcje na handel.
    .bulk_buy = Zakup kilku kafelków w jednej akcji oszczędza tury, także w Gospodzie.
    .discount = O jeden towar mniej na kontrakt to więcej zrealizowanych kontraktów.
    .swap = Zamiana przenosi potrzebny kafelek na tańsze pole.
    .all_wild = Gdy towary liczą się jak kamienie szlachetne, każdy pasuje do każdego kontraktu.
    .bargain = Kafelki z jedną ikoną za najwyżej 1 monetę to oszczędność, także w Gospodzie.
    .big_hand = Z sześcioma kontraktami na ręce przyda się więcej z tego, co kupisz.

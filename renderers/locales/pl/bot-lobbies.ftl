## Poczekalnia

ui-game-title = Trakty i Kontrakty
ui-lobby-intro = Kupiecki wyścig dla 2–6 osób: kupuj towary na trakcie, realizuj kontrakty i zbierz najwięcej bursztynu.
ui-lobby-rematch = Naciśnij **Dołącz**, by potwierdzić swoje miejsce. Zaczyna pierwsze miejsce z listy.
ui-lobby-closed = Ta poczekalnia jest zamknięta.
ui-lobby-waiting = Potrzeba co najmniej dwóch kupców: **Dołącz** albo, jako gospodarz, **Dodaj komputer**.
ui-lobby-ready = Gdy wszyscy usiądą, gospodarz naciska **Start**.
ui-lobby-deals-itself = Gra zacznie się sama, gdy zbierze się { $players } graczy.
ui-seat-kept = 🪑 Rezerwacja: { $mention }, wygasa { $when }
ui-seat-host = { $player } · gospodarz
ui-seat-unconfirmed = { $player } · czekamy na { $mention }
ui-privileges = Przywileje
    .about = Przywileje (specjalna zdolność dla każdego kupca): { $state }
ui-decrees = Rozkazy
    .about = Rozkazy (wyścigi o dodatkowe nagrody): { $state }
ui-hints = Podpowiedzi
    .about = Podpowiedzi (w grze w pojedynkę działają zawsze): { $state }
ui-on = wł.
ui-off = wył.
ui-clock = Zegar: { $pace }
ui-pace = { $time } na turę
ui-usual-pace = { $time } na turę, a w grze w pojedynkę bez zegara
ui-no-clock = bez zegara
ui-minutes = { $n ->
        [one] { $n } minuta
        [few] { $n } minuty
       *[many] { $n } minut
    }
ui-hours = { $n ->
        [one] { $n } godzina
        [few] { $n } godziny
       *[many] { $n } godzin
    }
ui-days = { $n ->
        [one] { $n } dzień
       *[other] { $n } dni
    }
ui-join = Dołącz
ui-leave = Opuść
ui-add-computer = Dodaj komputer
ui-seats = Miejsca i zaproszenia
ui-start = Start
ui-start-anyway = Zacznij bez nich
ui-choose-merchant = Wybierz swojego kupca
ui-choose-computer = Dodaj lub usuń komputer
ui-choose-pace = Wybierz czas na turę
ui-add-level = Dodaj komputer: { $level }
ui-remove-computer = Usuń: { $computer }
ui-open-in-thread = Otwórz w nowym wątku
ui-clear = Usuń porzuconą grę
ui-thread-name = Trakty · { $name }
ui-forum-intro = Gra w Trakty i Kontrakty.
ui-lobby-opened = Poczekalnia na { $channel } jest otwarta. Masz w niej rolę gospodarza. Stół nazywa się **{ $name }**.
ui-joined = Siedzisz przy stole **{ $name }** na { $channel }. Twój kupiec to { $merchant }.
ui-left-lobby = Twoje miejsce w poczekalni jest zwolnione.
ui-computer-add = Komputerowy kupiec siada do stołu.
ui-computer-remove = Komputerowy kupiec odchodzi od stołu.
ui-option-set = Ustawienia stołu są zmienione.
ui-dealt = Gra się zaczyna.

## Komendy

cmd-game = Załóż grę w Trakty i Kontrakty, dołącz do niej lub nią zarządzaj
    .name = gra
cmd-game-new = Otwórz poczekalnię na tym kanale
    .name = nowa
    .players = Gra zacznie się sama, gdy zbierze się tylu graczy
    .players-name = gracze
    .title = Jak nazwać stół. Domyślnie dostaje nazwę miasta
    .title-name = nazwa
    .thread = Graj w nowym wątku
    .thread-name = wątek
    .privileges = Wariant: każdy kupiec wybiera specjalną zdolność
    .privileges-name = przywileje
    .decrees = Wariant: wyścigi o dodatkowy bursztyn i monety
    .decrees-name = rozkazy
    .pace = Czas na turę. Domyślnie 48 godzin, a w grze w pojedynkę bez zegara
    .pace-name = tempo
    .hints = Zezwól na podpowiedzi. W grze w pojedynkę działają zawsze
    .hints-name = podpowiedzi
    .language = Język publicznych wiadomości. Domyślnie twój
    .language-name = język
    .merchant = Zwierzę, którym grasz
    .merchant-name = kupiec
cmd-game-join = Zajmij miejsce w poczekalni na tym kanale
    .name = dołącz
    .merchant = Zwierzę, którym grasz
    .merchant-name = kupiec
cmd-game-leave = Zwolnij swoje miejsce. W trwającej grze przejmie je komputer
    .name = opuść
cmd-game-start = Zacznij grę (gospodarz lub moderator)
    .name = start
cmd-game-add-computer = Posadź przy stole komputerowego kupca (gospodarz lub moderator)
    .name = dodaj-komputer
    .level = Jak dobrze gra. Domyślnie zwykły
    .level-name = poziom
cmd-game-remove-computer = Usuń komputerowego kupca z poczekalni (gospodarz lub moderator)
    .name = usuń-komputer
    .merchant = Którego. Domyślnie ostatnio dodanego
    .merchant-name = kupiec

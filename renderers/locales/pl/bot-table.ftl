## Poczekalnia

ui-lobby-title =
    ## Trakty i Kontrakty
    Kupiecki wyścig dla 2–6 osób: kupuj towary na trakcie, realizuj kontrakty i zbierz najwięcej bursztynu.
ui-lobby-rematch =
    ## Rewanż
    Naciśnij **Dołącz**, by potwierdzić swoje miejsce. Zaczyna pierwsze miejsce z listy.
ui-lobby-dealt = ## Trakty i Kontrakty
ui-lobby-closed = Ta poczekalnia jest zamknięta.
ui-lobby-waiting = Potrzeba co najmniej dwóch kupców: **Dołącz** albo, jako gospodarz, **Dodaj komputer**.
ui-lobby-ready = Gdy wszyscy usiądą, gospodarz naciska **Start**.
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
ui-start = Start
ui-start-anyway = Zacznij bez nich
ui-choose-merchant = Wybierz swojego kupca
ui-choose-computer = Dodaj lub usuń komputerowego kupca
ui-choose-pace = Wybierz czas na turę
ui-add-level = Dodaj komputer: { $level }
ui-remove-computer = Usuń: { $computer }
ui-open-in-thread = Otwórz w nowym wątku
ui-clear = Usuń porzuconą grę
ui-thread-name = Trakty i Kontrakty · { $host }
ui-forum-intro = Gra w Trakty i Kontrakty.
ui-lobby-opened = Poczekalnia na { $channel } jest otwarta. Masz w niej rolę gospodarza.
ui-joined = Twój kupiec to { $merchant }.
ui-left-lobby = Twoje miejsce w poczekalni jest zwolnione.
ui-computer-add = Komputerowy kupiec siada do stołu.
ui-computer-remove = Komputerowy kupiec odchodzi od stołu.
ui-option-set = Ustawienia stołu są zmienione.
ui-dealt = Karty są rozdane.

## Potwierdzenia

ui-never-mind = Jednak nie
ui-nothing-changed = Nic się nie zmieniło.
ui-ask-cancel = Odwołać grę na { $channel } dla wszystkich? Nie będzie można jej wznowić.
ui-cancel-game = Odwołaj grę
ui-cancelled = Gra jest odwołana.
ui-ask-resign = Opuścić grę na { $channel }? Twoje miejsce od razu przejmie komputer, a gra będzie się liczyć jako twoja przegrana, chyba że wrócisz.
ui-resign = Opuść grę
ui-resigned = Jesteś poza grą i nie dostaniesz już powiadomień. Wrócisz przez /{ cmd-play.name } na jej kanale.
ui-seat-is-yours = Miejsce jest twoje.
ui-offer-made = Propozycja wysłana. Miejsce zmieni właściciela, gdy zostanie przyjęta.
ui-computer-seated = Miejsce przejmuje komputerowy kupiec.
ui-accept = Zajmuję miejsce
ui-decline = Nie, dziękuję

## Wiadomości o turach

post-deal = { "**" }Gra się zaczyna.** Kolejność: { $order }.
post-your-turn = { $round ->
        [0] { $player }, wybierz przywilej.
       *[other] Runda { $round }: twoja tura, { $player }.
    }
post-next = Teraz gra { $player }.
post-timed-out-turn = ⏰ Czas minął, więc tę turę kończy komputer:
post-see-log = -# Wcześniejsze tury: /{ cmd-game.name } { cmd-game-log.name }.
post-commitment = Skrót tasowania: `{ $hash }`
post-seed = Ziarno tasowania: `{ $seed }`
post-footer = Gra { $game } · tura { $turn }
post-bare = Gra poszła dalej. Naciśnij **Graj**, by ją zobaczyć.

## Wieści ze stołu

post-warning = ⏰ { $mention }, twój czas mija { $when }. Potem tę turę dokończy komputer.
post-timed-out = { $mention }, czas minął { $misses } razy z rzędu, więc { $player } oddaje miejsce komputerowi. Wrócisz jednym naciśnięciem.
post-paused = ⏸️ Gra jest wstrzymana. Gospodarz lub moderator może ją wznowić w każdej chwili, a pozostali gracze { $when }.
post-resumed = ▶️ Gra toczy się dalej.
post-parked = 💤 Nikt już nie gra, więc gra czeka, aż ktoś wróci na swoje miejsce.
post-cancelled = Gra jest odwołana. Kolejną otworzysz przez /{ cmd-game.name } { cmd-game-new.name }.
post-lobby-empty = Nikogo tu już nie ma, więc poczekalnia jest zamknięta.
post-lobby-expired = Poczekalnia jest zamknięta po { $lobby_days } dniach bezczynności. Kolejną otworzysz przez /{ cmd-game.name } { cmd-game-new.name }.
post-moved = Gra toczy się dalej tutaj.
post-moved-away = Gra przenosi się na { $channel }.
post-resigned = { $player } opuszcza grę, a miejsce przejmuje komputer.
post-gone = { $player } nie należy już do tego serwera, więc miejsce przejmuje komputer.
post-replaced = { $player } oddaje miejsce komputerowi, ale może na nie wrócić.
post-back = { $player } wraca do gry.
post-offer = { $mention }, czy chcesz przejąć to miejsce: { $player }?
post-took-over = { $player } przejmuje miejsce.
post-declined = Propozycja przejęcia miejsca ({ $player }) jest odrzucona.
post-away = 🏖️ { $player } ma urlop do { $date }. Stół czeka.
post-away-covered = 🏖️ { $player } ma urlop do { $date }. Do tego czasu gra komputer.
post-new-host = { $player } przejmuje rolę gospodarza.

## Prywatne wiadomości

post-turn-dm = { "**" }Twoja tura** przy stole { $title } ({ $channel }).
post-nudge = Twoja tura przy stole { $title } ({ $channel }) wciąż trwa: skorzystaj z darmowej Podróży albo ją zakończ.
post-reminder = { $n ->
        [one] { "**" }Czeka na ciebie gra.**
        [few] { "**" }Czekają na ciebie { $n } gry.**
       *[many] { "**" }Czeka na ciebie { $n } gier.**
    }
post-reminder-here = { $mention }, stół czeka na ciebie.
post-blocked = Nie mogę pisać na kanale { $title } ({ $channel }), więc zegar gry `{ $game }` stoi. Pozwól mi wyświetlać ten kanał i wysyłać na nim wiadomości albo użyj /{ cmd-game.name } { cmd-game-move.name } na innym kanale.

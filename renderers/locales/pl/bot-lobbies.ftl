## Poczekalnia

ui-game-title = Trakty i Kontrakty
ui-lobby-intro = Kupiecki wyścig dla 2–6 osób: kupuj towary na trakcie, realizuj kontrakty i zbierz najwięcej bursztynu.
ui-lobby-waiting = Potrzeba co najmniej dwóch kupców: **Dołącz**. Komputer można dodać w **Opcjach gospodarza**.
ui-lobby-ready = Gdy wszyscy usiądą, gospodarz naciska **Start**.
ui-lobby-deals-itself = Gra zacznie się sama, gdy zbierze się { $players } graczy.
ui-seat-kept = 🪑 Rezerwacja: { $mention }, wygasa { $when }
ui-seat-host = { $player } · gospodarz
ui-seat-unconfirmed = { $player } · czekamy na { $mention }
ui-on = wł.
ui-off = wył.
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
ui-start-anyway = Zacznij mimo to
ui-choose-merchant = Wybierz swojego kupca
ui-choose-computer = Dodaj lub usuń komputer
ui-add-level = Dodaj komputer: { $level }
ui-remove-computer = Usuń: { $computer }
ui-open-in-thread = Otwórz w nowym wątku
ui-clear = Usuń porzuconą grę
ui-thread-name = Trakty · { $name }
ui-forum-intro = Gra w Trakty i Kontrakty.
ui-lobby-opened = Poczekalnia jest otwarta: { $table }. Masz w niej rolę gospodarza.
ui-joined = Siedzisz przy stole { $table }. Twój kupiec to { $merchant }.
ui-left-lobby = Twoje miejsce w poczekalni jest zwolnione.
ui-computer-add = Komputerowy kupiec siada do stołu.
ui-computer-remove = Komputerowy kupiec odchodzi od stołu.
ui-option-set = Ustawienia stołu są zmienione.
ui-dealt = Gra się zaczyna.

## Miejsca i zaproszenia

ui-invite = Zaproś osoby lub rolę
ui-choose-size = Wybierz, kiedy gra się zacznie
ui-deal-at = { $players } graczy
ui-deal-by-hand = Gdy gospodarz naciśnie Start
ui-free-seat = Zwolnij miejsce
ui-kept-for = Rezerwacja: { $name }
ui-seat-freed = Miejsce jest wolne.
ui-invited = Zaproszenie wysłane. Miejsce czeka przez { $time }.
ui-role-called = Rola jest zaproszona. Nie rezerwuję dla niej miejsc.
ui-not-this-time = Nie tym razem
ui-keep-open = Nie zamykaj
ui-kept-open = Poczekalnia zamknie się najwcześniej { $when }.
post-invitation = { $guests }: { $host } zaprasza do gry w Trakty i Kontrakty przy stole **{ $name }**.
post-seats-kept = { $n ->
        [one] Miejsce czeka na ciebie. Rezerwacja wygasa { $when }.
       *[other] Miejsca czekają na was. Rezerwacja wygasa { $when }.
    }
post-lobby-full = { $host }, przy stole **{ $name }** jest komplet. Naciśnij **Start**, by zacząć.
post-lobby-idle = { $host }, przy stole **{ $name }** nic się nie dzieje, więc poczekalnia zamknie się { $when }.
refusal-long-table-name = Nazwa stołu jest za długa. Limit znaków: { $most }.
refusal-seats-kept = Pozostałe miejsca czekają na zaproszone osoby. Pierwsza rezerwacja wygasa { $when }. Inne stoły pokaże </game find>.
refusal-seat-already-free = To miejsce jest już wolne.
refusal-already-invited = Wszyscy wybrani już siedzą przy stole albo mają zaproszenie.
refusal-too-many-invited = To więcej osób niż wolnych miejsc ({ $free }). Nikt nie dostał zaproszenia.
refusal-too-many-seated = Tyle miejsc jest już zajętych lub zarezerwowanych: { $count }. Najpierw któreś zwolnij.
refusal-invite-there = Zapraszaj z kanału tego stołu: { $channel }.
refusal-ping-everyone = Nigdy nie oznaczam wszystkich. Wybierz rolę albo osoby.
refusal-you-cannot-ping = Nie możesz tu oznaczać roli { $role }, więc ja też tego nie zrobię.
refusal-i-cannot-ping = Nie mogę oznaczyć roli { $role }. W jej ustawieniach pozwól każdemu na wzmianki.
refusal-guest-not-here = { $person } nie należy do tego serwera.
refusal-guest-is-bot = Bot nie może zająć miejsca. Użyj **Dodaj komputer** w **Opcjach gospodarza**.
refusal-guest-cannot-see = { $person } nie widzi tego kanału. Daj tej osobie dostęp albo otwórz stół gdzie indziej.

## Szukanie stołu

ui-open-tables = { "**" }Stoły z wolnym miejscem**
ui-no-open-tables = Przy żadnym stole nie ma teraz wolnego miejsca.
ui-join-table = Dołącz: { $name }
ui-seated-at = Twój stół: { $name }
ui-starts-itself = start przy komplecie
ui-starts-by-host = o starcie decyduje gospodarz
post-card = 🎲 Szukamy chętnych do gry w Trakty i Kontrakty.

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
cmd-game-find = Pokaż stoły z wolnym miejscem na tym serwerze albo usiądź przy dowolnym
    .name = znajdź
cmd-game-invite = Zaproś osobę lub rolę do tej poczekalni (gospodarz lub moderator)
    .name = zaproś
    .person = Miejsce będzie na nią czekać przez dobę
    .person-name = osoba
    .role = Zostanie oznaczona raz, bez rezerwacji miejsc
    .role-name = rola
cmd-game-seats = Zwolnij miejsce albo wybierz, kiedy gra się zacznie (gospodarz lub moderator)
    .name = miejsca
ui-lobby-awaits-rematch = Czekamy, aż pozostali nacisną **Dołącz**. Gospodarz może też nacisnąć **Start** i zacząć bez nich.
ui-lobby-ended =
    .open = Poczekalnia jest otwarta.
    .dealt = Gra się zaczęła.
    .cancelled = Grę odwołano przed rozdaniem.
    .lobby-empty = Wszyscy wyszli, więc poczekalnia została zamknięta.
    .lobby-expired = Poczekalnia została zamknięta, bo nic się w niej nie działo.
    .moved = Poczekalnia przeniosła się na inny kanał.
ui-seat-other-terms = { $player } · warunki zmieniły się po zajęciu miejsca
ui-stay = Zostaję
ui-invitation-declined = Zaproszenie odrzucone, miejsce jest wolne.
post-invitation-over = Zaproszenie do stołu **{ $name }**
post-guest =
    .accepted = ✅ { $guest } zajmuje miejsce.
    .declined = ✖️ { $guest } odmawia.
    .expired = ⌛ { $guest } nie odpowiada, więc rezerwacja wygasła.
    .withdrawn = ✖️ { $guest } nie ma już rezerwacji.
    .too_late = ⌛ { $guest }: karty rozdano bez ciebie.
post-invitation-declined = { $host }, { $guest } tym razem nie zagra. Miejsce jest wolne.
post-removed = { $person }, gospodarz zwolnił twoje miejsce przy stole **{ $name }**. Wrócić możesz tylko na zaproszenie.
post-terms = { $people }: zmieniły się warunki gry. Teraz: **{ $terms }**. Można zostać albo odejść bez żadnych skutków.
    .dealt = { $people }: warunki tej gry zmieniły się po zajęciu miejsca. Obowiązują: **{ $terms }**. Na pierwszą turę jest co najmniej tyle czasu, ile było wcześniej, a przed jej zagraniem można odejść bez żadnych skutków.
    .early = Sezon ruszył przed terminem, więc dopóki nie zagrasz, twój zegar czeka do { $date }.
post-terms-over = Ta wiadomość o zmianie warunków jest już nieaktualna.
refusal-removed = Gospodarz zwolnił twoje miejsce, więc przy tym stole usiądziesz tylko na zaproszenie. Inne stoły pokaże </game find>.
refusal-guest-was-removed = { $person } nie ma już miejsca przy tym stole. Zaprosić tę osobę może tylko gospodarz lub moderator.
refusal-no-seat-to-offer = Wszystkie miejsca są zajęte lub zarezerwowane. Zwolnij któreś albo powiększ stół przez </game seats>.
refusal-not-invited = Nie masz rezerwacji przy tym stole, więc nic się nie zmieniło.
refusal-dealt-with-you = Gra już się zaczęła i bierzesz w niej udział. Otworzysz ją przez </play>, a opuścisz przez </game leave>.
ui-thread-delayed = ⏳ Discord ogranicza tworzenie wątków. Otworzę twój, gdy tylko na to pozwoli, zwykle w ciągu pięciu minut.
refusal-thread-on-its-way = Wątek twojego poprzedniego stołu jeszcze czeka w kolejce Discorda. Otworzę go, gdy tylko się da.
refusal-no-threads-from-private = Ten wątek jest prywatny, a nowy byłby publiczny. Zagraj tutaj albo załóż inny prywatny wątek i otwórz w nim grę.
refusal-would-reveal = To zaczęło się na { $channel }, a to miejsce widzi więcej osób. Użyj tamtego kanału albo równie prywatnego.
ui-host-options = Opcje gospodarza
ui-new-table = Otwórz stół
ui-watch = Daj znać o nowym stole
ui-stop-watching = Nie dawaj już znać
ui-watching = 🔔 Napiszę do ciebie prywatnie, gdy otworzy się tu stół, najwyżej raz dziennie. Musisz przyjmować takie wiadomości.
ui-stopped-watching = 🔕 Nie będę już dawać znać o stołach na tym serwerze.
ui-people-in-servers = Z ludźmi gra się na serwerach. Użyj </help> na kanale serwera, na którym jest ten bot.
ui-lobby-invite-first = Gospodarz zaprasza przez </game invite> albo w **Opcjach gospodarza**.
refusal-by-invitation = Ten stół jest na zaproszenie. Zaprasza { $person }.
post-alert = 🎲 Nowy stół do gry w Trakty i Kontrakty, otwarty { $when }.
ui-terms-differ = ⚠️ Warunki przy tym stole się zmieniły, więc jeszcze nie masz miejsca. Teraz są takie:
ui-lobby-rematch = Naciśnij **Dołącz**, by potwierdzić swoje miejsce. Jeśli usiądą te same osoby, zacznie pierwsza z listy.
ui-with-computers = z komputerem, więc poza rankingiem
ui-no-computers = bez komputera

## Tempo

ui-any-table = Dowolny stół
    .about = „Dowolny stół” sadza cię przy najpełniejszym albo otwiera nowy, który ruszy, gdy zbierze się { $players } graczy.
ui-now-or-over-days =
    Kiedy chcesz grać?
    - **Teraz**: za jednym razem, po kilka minut na turę.
    - **Na raty**: tura wtedy, gdy zajrzysz.
ui-play-now = Teraz
ui-play-over-days = Na raty
ui-every = co { $time }
    .hour = co godzinę
ui-estimate = Mniej więcej { $time } dla { $people } osób, które zaglądają { $gap }.
    .at-least = Trzeba zaglądać przynajmniej { $gap }.
    .fast = Mniej więcej { $time } dla { $people } osób, za jednym razem.
post-roll-call = ⚡ { $people }: szybka gra zaraz się zacznie. Jesteś tu? Jeśli nie, twoje miejsce zwolni się { $when }, bez żadnych skutków.
ui-i-am-here = Jestem
ui-lobby-awaits-answers = To szybka gra, więc sprawdzam, czy wszyscy jeszcze tu są. Zacznie się, gdy odpowiedzą.
post-absent-freed = Nie wszyscy byli na miejscu, więc gra się nie zaczęła, a ich miejsca są wolne.

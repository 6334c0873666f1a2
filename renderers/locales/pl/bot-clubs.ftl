## Miejsca i zaproszenia

ui-invite = Zaproś osoby lub rolę
ui-choose-size = Wybierz, kiedy gra się zacznie
ui-deal-at = { $players } graczy
ui-deal-by-hand = Gdy gospodarz naciśnie Start
ui-free-seat = Zwolnij miejsce
ui-kept-for = Rezerwacja: { $name }
ui-seat-freed = Miejsce jest wolne.
ui-invited = Zaproszenie wysłane. Czas rezerwacji miejsca: { $time }.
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
refusal-too-many-seated = Zajęte lub zarezerwowane miejsca: { $count }. Najpierw któreś zwolnij.
refusal-invite-there = Zapraszaj z kanału tego stołu: { $channel }.
refusal-ping-everyone = Nigdy nie oznaczam wszystkich. Wybierz rolę albo osoby.
refusal-you-cannot-ping = Nie możesz tu oznaczać roli { $role }, więc ja też tego nie zrobię.
refusal-i-cannot-ping = Nie mogę oznaczyć roli { $role }. W jej ustawieniach pozwól każdemu na wzmianki.
refusal-guest-not-here = { $person } nie należy do tego serwera.
refusal-guest-is-bot = Bot nie może zająć miejsca. Użyj przycisku **Dodaj komputer**.
refusal-guest-cannot-see = { $person } nie widzi tego kanału. Daj tej osobie dostęp albo otwórz stół gdzie indziej.

## Szukanie stołu

ui-open-tables = { "**" }Stoły z wolnym miejscem**
ui-no-open-tables = Przy żadnym stole nie ma teraz wolnego miejsca.
ui-any-table = Dowolny stół
    .about = „Dowolny stół” sadza cię przy najpełniejszym albo otwiera nowy, który ruszy, gdy zbierze się { $players } graczy.
ui-join-table = Dołącz: { $name }
ui-seated-at = Twój stół: { $name }
ui-starts-itself = start przy komplecie
ui-starts-by-host = o starcie decyduje gospodarz
post-card = 🎲 Szukamy chętnych do gry w Trakty i Kontrakty.
post-card-dealt = Gra przy stole { $name } zaczęła się na { $channel }.
post-card-closed = Poczekalnia stołu { $name } nie jest już tu otwarta.

## Serwer

ui-server =
    { "**" }Domyślnie dla nowych stołów**
    Przywileje: { $privileges } · Rozkazy: { $decrees }
    Zegar: { $pace }
    Język: { $language }
    { "**" }Gry na tym serwerze**
    Wątki: { $threads }
    -# Po włączeniu każda gra dostaje własny wątek, archiwizowany na jej końcu.
    Sprzątanie: { $tidy }
    -# Po włączeniu wcześniejsze tury tracą obrazek i przyciski.
    Kanały do gry: { $channels }
    Wyniki: { $results }
    -# Ustawiają je, w tej kolejności, dwa ostatnie menu.
ui-threads = Wątki
ui-tidy = Sprzątanie
ui-no-default = nie ustalono
ui-hosts-language = taki jak gospodarza
ui-all-channels = wszystkie
ui-no-results-channel = tylko przy stole
ui-default-pace = Domyślny czas na turę
ui-default-language = Domyślny język
ui-choose-channels = Kanały do gry (wszystkie)
ui-choose-results = Kanał na wyniki (brak)
ui-server-settings = Ustawienia
ui-overview = Stoły
    .heading = { $n ->
        [0] Na tym serwerze nie ma otwartych stołów.
       *[other] { "**" }Otwarte stoły: { $n }** · w zastoju: { $stalled }
    }
ui-trouble =
    .damaged = Uszkodzona: można ją tylko odwołać
    .blocked = Potrzebuje uprawnień albo przenosin
    .abandoned = Porzucona
    .parked = Nikt nie gra
    .paused = Wstrzymana
    .idle = W zastoju
ui-unseen-table = Gra { $game }
ui-in-lobby = W poczekalni: { $seated }/{ $size }.
ui-last-active = ostatnia aktywność { $when }
ui-cancel-a-table = Odwołaj grę
post-result-footer = Wynik gry { $game }
refusal-no-games-here = Na tym serwerze gra się na { $channels }. Tam otwórz stół albo użyj </game find>.
refusal-server-managers-only = To wymaga uprawnienia **Zarządzanie serwerem**. Grę znajdziesz przez </game find>.
refusal-too-many-channels = Lista jest pełna (limit: { $most }). Gdy jest pusta, grać można na wszystkich kanałach.

## Komendy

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
cmd-server = Ustawienia tego serwera (Zarządzanie serwerem) i jego stoły (moderatorzy)
    .name = serwer
    .pace = Domyślny czas na turę
    .pace-name = tempo
    .language = Domyślny język publicznych wiadomości
    .language-name = język
    .privileges = Czy nowe stoły mają domyślnie przywileje
    .privileges-name = przywileje
    .decrees = Czy nowe stoły mają domyślnie rozkazy
    .decrees-name = rozkazy
    .threads = Każda gra dostaje wątek, archiwizowany po jej końcu
    .threads-name = wątki
    .tidy = Usuwaj obrazek i przyciski z wcześniejszych tur
    .tidy-name = sprzątanie
    .channel = Dodaj go do kanałów do gry albo usuń z tej listy
    .channel-name = kanał
    .results = Kanał, na który trafia wynik każdej gry
    .results-name = wyniki

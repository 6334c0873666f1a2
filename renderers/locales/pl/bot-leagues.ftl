## Nazwy

league-usual-name = Liga
league-title = { $name }, sezon { $season }
league-footer = Liga { $id }
league-table = Stół { $table }
league-table-in-round = Stół { $round }.{ $table }
league-round = Kolejka { $round } z { $rounds }
league-final = Tabela końcowa
league-erased = Dawny gracz
league-undrawable = Gracz
league-status =
    .sign_up = Trwają zapisy
    .playing = W toku
    .finished = Zakończona

## Zapisy

league-about = W każdej kolejce grasz { $games ->
        [few] **{ $games } gry naraz**
       *[many] **{ $games } gier naraz**
    }, po jednej na każdym miejscu przy stole. Za każdego wyprzedzonego rywala dostajesz punkt.
league-seats = { $n ->
        [few] { $n } osoby przy stole
       *[many] { $n } osób przy stole
    }
league-rounds = { $n ->
        [one] { $n } kolejka
        [few] { $n } kolejki
       *[many] { $n } kolejek
    }
league-length = { $n ->
        [one] Jedna kolejka, najwyżej { $time }
       *[other] { league-rounds }, każda najwyżej { $time }
    }
league-starts = Start: { $when }
league-waits = Start na znak organizatora
league-nobody = Nikt się jeszcze nie zapisał. Naciśnij **Dołącz**.
league-signed-up = **Zapisani ({ $count }):** { $names }
league-settings = Ustawienia
league-new = Nowa liga
league-no-date = Bez daty: nacisnę Start
league-choose =
    .table = Liczba miejsc przy stole
    .rounds = Liczba kolejek
    .pace = Czas na turę
    .date = Data startu
    .league = Wybierz ligę
league-none = Nie trwa żadna liga. Osoba z uprawnieniem **Zarządzanie serwerem** może ją założyć przez </league new>.
league-which = O którą ligę chodzi?
league-opened = { $league }: zapisy są otwarte. Jeśli też chcesz grać, naciśnij tam **Dołącz**.
league-joined = { $league }: jesteś na liście. Po starcie { $games ->
        [few] twoje { $games } gry otworzą się
       *[many] twoich { $games } gier otworzy się
    } w osobnych wątkach, a ja zawołam cię w każdej twojej turze. W </settings> ustawisz godziny ciszy, w których twój zegar stoi.
league-you-are-in = ✅ Jesteś na liście.
league-left = { $league }: nie bierzesz już udziału.
league-ask-smaller = Zapisanych jest tylko { $count }, a miejsc przy stole { $seats }. Zacząć przy stołach { $count }-osobowych?
league-started = Sezon ruszył. Stoły otwierają się co kilka sekund, a ty nie musisz już nic robić.
league-too-few = { $league } na { $channel }: nadszedł termin startu, ale nie zebrały się nawet dwie osoby. Zapisy trwają dalej: zacznij przez </league start> albo wybierz nową datę przyciskiem **Ustawienia**.

## Wątki

league-no-threads = ⚠️ Nie mogę otworzyć wątków ligi na { $channel }. { $cause }
league-cause =
    .cannot-make-thread = Potrzebuję tam uprawnienia **Tworzenie wątków publicznych**.
    .cannot-post-forum = Potrzebuję tam uprawnienia **Tworzenie postów**.
    .needs-tag = Forum wymaga tagu, a nie ma takiego, którego mogę użyć.
    .too-many-threads = Serwer ma tyle aktywnych wątków, na ile pozwala Discord. Zamknij kilka.
    .thread-name-blocked = AutoMod blokuje nazwę ligi.
    .channel-gone = Ten kanał został usunięty.
league-goes-on = Gdy przeszkoda zniknie, stoły otworzą się same. Możesz też użyć </league start> na innym kanale, by przenieść tam ligę.
league-try-again = Spróbuj ponownie
league-move-here = Przenieś ligę tutaj
league-retrying = Ponownie próbuję otworzyć brakujące stoły.
league-welcome = 🏆 { $league }: przy tym stole grają { $players }. Nie ma podpowiedzi ani wstrzymywania gry, a miejsce przejęte przez komputer liczy się jako ostatnie.

## Sezon

league-opening = stoły się otwierają.
league-progress = zakończone gry: { $over } z { $games }. Koniec kolejki: { $when }
league-ending = sezon się kończy.
league-round-open = 🏆 { $league }: wszystkie stoły { $round }. kolejki są otwarte. Gry, które nie skończą się do { $date }, dokończą komputerowi kupcy.
league-last-day = ⏳ { $league }: kolejka kończy się { $when } ({ $date }). Potem grę dokończą za wszystkich komputerowi kupcy.
league-scoring = Punkt za każdego wyprzedzonego rywala, pół za remis. Dalej decydują wygrane, potem bursztyn.
league-points = { $points } pkt
league-line = { $place }) { $name }: punkty { $points }, wygrane { $wins }, bursztyn { $amber }, gry { $games }
league-out = poza ligą
league-more = i jeszcze { $n }
league-column =
    .games = Gry
    .points = Pkt
league-my-games = Moje gry i tabela
league-standings = Tabela
league-your-games = **Twoje gry**
league-you-are-out = Po odejściu lub utracie miejsca nie grasz w następnych kolejkach.
league-game =
    .place = { $place }. miejsce
    .lost = miejsce utracone
    .void = odwołana, więc remis
    .unplayed = nierozegrana
    .opening = wkrótce się otworzy
    .damaged = nie da się jej wczytać
league-leave = Opuść ligę
league-ask-leave = { $league }: na pewno odchodzisz? W każdej trwającej grze zastąpi cię komputerowy kupiec, te gry policzą się jako ostatnie miejsca, a w tym sezonie już nie wrócisz.

## Koniec

league-end = Zakończ sezon
league-finish = Dokończ teraz
league-cancel = Odwołaj ligę
league-ask-cancel = { $league }: odwołać ligę i zamknąć zapisy?
league-ask-end =
    { $league }: zakończyć sezon przed czasem?
    - **Dokończ teraz**: trwające gry dokończą komputerowi kupcy, a lider zdobędzie tytuł.
    - **Odwołaj ligę**: trwające gry zostaną odwołane, a tytułu nie zdobędzie nikt.
league-finishing = Komputerowi kupcy kończą trwające gry. Potem pojawi się podium.
league-cancelled = Ta liga zakończyła się bez mistrza.
league-champion = { $count ->
        [one] 👑 Tytuł zdobywa { $names }!
       *[other] 👑 Tytułem dzielą się: { $names }!
    }
league-next-season = Następny sezon
league-next-is-open = Zapisy na następny sezon są otwarte.

## Odmowy

refusal-league-unknown = Nie mogę znaleźć tej ligi. </league standings> pokazuje ligę tego serwera.
refusal-league-damaged = Tej ligi nie da się wczytać. Jej gry toczą się dalej, a moderator może ją zamknąć przez </league end>.
refusal-league-channel-busy = Na tym kanale jest już liga. Użyj innego kanału albo najpierw </league end>.
refusal-league-managers-only = Do założenia ligi potrzeba uprawnienia **Zarządzanie serwerem**.
refusal-league-organiser-only = Może to zrobić tylko organizator ligi albo moderator (Zarządzanie wiadomościami).
refusal-league-name-too-long = Nazwa ligi może mieć najwyżej { $most } znaków.
refusal-league-over = Ten sezon już się skończył.
refusal-league-started = Sezon już trwa. </league standings> pokazuje tabelę.
refusal-league-already-in = Już jesteś na liście.
refusal-league-not-in = Nie grasz w tej lidze.
refusal-league-full = Liga jest pełna: mieści najwyżej { $most } osób.
refusal-league-too-few = Do ligi potrzeba co najmniej dwóch osób. Poczekaj, aż ktoś dołączy.

## Komendy

cmd-league = Poprowadź ligę albo w niej zagraj
    .name = liga
cmd-league-new = Otwórz tu zapisy do ligi (Zarządzanie serwerem)
    .name = nowa
    .title = Jak liga ma się nazywać
    .title-name = nazwa
    .table = Liczba miejsc przy stole, a zarazem gier każdej osoby w kolejce. Domyślnie 4
    .table-name = stół
    .rounds = Liczba kolejek. Domyślnie 1
    .rounds-name = kolejki
    .pace = Czas na turę. Domyślnie jak na serwerze albo 24 godziny
    .pace-name = tempo
    .privileges = Wariant: każdy kupiec wybiera specjalną zdolność
    .privileges-name = przywileje
    .decrees = Wariant: wyścigi o dodatkowy bursztyn i monety
    .decrees-name = rozkazy
    .start = Dzień, w którym liga sama ruszy w południe. Domyślnie uruchamiasz ją ty
    .start-name = start
    .language = Język publicznych wiadomości. Domyślnie jak na serwerze albo twój
    .language-name = język
cmd-league-join = Zapisz się do ligi
    .name = dołącz
cmd-league-leave = Opuść ligę
    .name = opuść
cmd-league-start = Rozpocznij sezon (organizator lub moderator)
    .name = start
cmd-league-end = Zakończ sezon przed czasem (organizator lub moderator)
    .name = zakończ
cmd-league-standings = Tabela ligi i twoje gry
    .name = tabela

## Nazwy

league-usual-name = Liga
league-title = { $name }, sezon { $season }
league-footer = Liga { $id }
league-table = Stół { $table }
league-table-in-round = Stół { $round }.{ $table }
league-round = Kolejka { $round } z { $rounds }
    .short = Kolejka { $round } z { $rounds }
league-game-round = Runda { $round }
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
league-length = { $n ->
        [one] Jedna kolejka, najwyżej { $time }
        [few] { $n } kolejki, każda najwyżej { $time }
       *[many] { $n } kolejek, każda najwyżej { $time }
    }
league-starts = Start: { $when }
league-waits = Start na znak organizatora
league-nobody = Nikt się jeszcze nie zapisał. Naciśnij **Dołącz**.
    .left = W lidze nikt nie został.
league-signed-up = **Zapisani ({ $count }):** { $names }
league-still-in = **Grają dalej ({ $count }):** { $names }
league-settings = Ustawienia
league-new = Nowa liga
league-no-date = Bez daty: nacisnę Start
league-choose =
    .date = Data startu
    .league = Wybierz ligę
    .remove = Usuń kogoś z ligi
    .readmit = Pozwól komuś zapisać się ponownie
league-none = Nie trwa żadna liga. Osoba z uprawnieniem **Zarządzanie serwerem** może ją założyć przez </league new>.
league-which = O którą ligę chodzi?
league-opened = { $league }: zapisy są otwarte. Jeśli też chcesz grać, naciśnij tam **Dołącz**.
league-joined = { $league }: jesteś na liście. Po starcie { $games ->
        [few] twoje { $games } gry otworzą się
       *[many] twoich { $games } gier otworzy się
    } w osobnych wątkach, a ja zawołam cię w każdej twojej turze. W </settings> ustawisz godziny ciszy, w których twój zegar stoi.
league-you-are-in = ✅ Jesteś na liście.
league-ask-early = Uczestnicy nie spodziewają się gier przed { $date }. Jeśli zaczniesz teraz, zegar każdej osoby poczeka do tego terminu albo do jej pierwszego ruchu. Zacząć wcześniej?
league-left = { $league }: nie bierzesz już udziału.
league-ask-smaller = { $count ->
        [few] Zapisały się tylko { $count } osoby
       *[many] Zapisało się tylko { $count } osób
    }, a stół ma { $seats ->
        [few] { $seats } miejsca
       *[many] { $seats } miejsc
    }. Zacząć przy stołach { $count }-osobowych?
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
league-welcome = 🏆 { $league }: przy tym stole grają { $players }. Nie ma podpowiedzi, a miejsce, które komputer przejmie albo na którym rozegra większość tur, liczy się jako ostatnie.

## Sezon

league-opening = stoły się otwierają.
league-progress = zakończone gry: { $over } z { $games }. Koniec kolejki: { $when }
league-ending = sezon się kończy.
league-round-open = 🏆 { $league }: wszystkie stoły { $round }. kolejki są otwarte. Gry, które nie skończą się do { $date }, dokończą komputerowi kupcy.
league-last-day = ⏳ { $league }: kolejka kończy się { $when } ({ $date }). Potem grę dokończą za wszystkich komputerowi kupcy.
league-scoring = Punkt za każdego wyprzedzonego rywala, pół za remis. Dalej decydują wygrane, potem bursztyn.
league-points = { $points } pkt
    .one = { $points } pkt
league-line = { $place }) { $name }: punkty { $points }, wygrane { $wins }, bursztyn { $amber }, gry { $games }
league-out = poza ligą
league-more = i jeszcze { $n }
league-column =
    .games = Gry
    .points = Pkt
league-my-games = Moje gry i tabela
league-standings = Tabela
league-show = Pokaż ligę
league-your-games = **Twoje gry**
league-earlier-round = - Kolejka { $round }: { $each } = { $total }
league-you-are-out = Po odejściu, usunięciu z ligi lub utracie miejsca nie grasz w następnych kolejkach.
league-game =
    .place = { $place }. miejsce
    .place-among-people = { $place }. miejsce, nie licząc miejsc oddanych komputerowi
    .lost = miejsce utracone
    .not-yours = większość tur rozegrał komputer
    .void = odwołana, więc remis
    .unplayed = nie doszła do 3. rundy
    .opening = wkrótce się otworzy
    .damaged = nie da się wczytać gry
league-leave = Opuść ligę
league-ask-leave = { $league }: na pewno odchodzisz? W każdej trwającej grze na stałe zastąpi cię komputerowy kupiec i te gry nie dadzą ci punktów. W tym sezonie już nie wrócisz.

## Koniec

league-end = Zakończ sezon
league-finish = Dokończ teraz
league-cancel = Odwołaj ligę
league-ask-cancel = { $league }: odwołać ligę i zamknąć zapisy?
league-ask-end =
    { $league }: zakończyć sezon przed czasem?
    - **Dokończ teraz**: trwające gry dokończą komputerowi kupcy, a lider zdobędzie tytuł. Gry, które nie doszły do 3. rundy, się nie liczą.
    - **Odwołaj ligę**: trwające gry zostaną odwołane, a tytułu nie zdobędzie nikt.
    .agreement = Grasz w tej lidze, więc w obu przypadkach potrzeba zgody wszystkich uczestników.
    .held = Przez czyjś urlop część gier nie doszła do 3. rundy. Jeśli to urlop lidera, a te gry mogły odebrać mu prowadzenie, dokończenie teraz nie da tytułu nikomu.
league-champion = { $count ->
        [one] 👑 Tytuł zdobywa { $names }!
       *[other] 👑 Tytułem dzielą się: { $names }!
    }
league-next-season = Następny sezon
league-next-is-open = Zapisy na następny sezon są otwarte.

## Odmowy

refusal-league-unknown = Nie mogę znaleźć tej ligi. </league standings> pokazuje ligę tego serwera.
refusal-league-damaged = Tej ligi nie da się wczytać. Jej gry toczą się dalej, a moderator może ją zamknąć przez </league end>.
refusal-league-channel-busy = Na tym kanale jest już liga. Zobaczysz ją przez </league standings>. Nową załóż na innym kanale.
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
    .start = Dzień, w którym liga sama ruszy w południe. Domyślnie uruchamiasz ją ty
    .start-name = start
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
league-ended =
    .sign-up = Zapisy zostały odwołane.
    .finish = Sezon zakończono przed czasem. Komputerowi kupcy kończą trwające gry, a potem pojawi się wynik.
    .cancel = Sezon został odwołany, więc nie ma mistrza.
    .unplayed = Sezon się skończył. Żadna gra się nie liczyła, więc nie ma mistrza.
    .held = Sezon się skończył bez mistrza. Przez urlop lidera nie rozegrano gier, które mogły odebrać mu prowadzenie.
    .damaged = Liga jest zamknięta, a jej kanał wolny. Gry toczą się dalej.
league-ended-by = Na wniosek: { $person }.
league-end-proposed = { $league }: **{ $person }** proponuje zakończyć sezon przed czasem. { $what }. Potrzeba zgody wszystkich uczestników (brakuje: { $missing }), a propozycja wygasa { $when }.
    .finish = Trwające gry dokończyliby komputerowi kupcy
    .cancel = Liga zostałaby odwołana, bez mistrza
league-agree = Zakończmy
league-others-must-agree = Twoja zgoda jest zapisana. Sezon trwa, dopóki nie zgodzą się wszyscy uczestnicy.
league-all-agreed = Wszyscy się zgadzają, więc sezon się kończy.
league-plays-on = Twój sprzeciw jest zapisany, więc sezon trwa dalej.
league-over =
    .trouble = nic już nie wstrzymuje otwierania wątków.
    .too_few = zapisy są zamknięte.
    .stopped = nic już nie wstrzymuje końca kolejki.
    .end_proposed = propozycja zakończenia sezonu jest już nieaktualna.
    .terms = warunki zmieniły się podczas zapisów, które są już zamknięte.
    .next_season = zapisy są zamknięte.
league-stopped =
    .blocked = ⚠️ { $league }: nie mogę pisać przy jednym ze stołów, więc zegar tej gry i koniec kolejki czekają. Pozwól mi wyświetlać ten wątek i w nim pisać albo przenieś lub odwołaj grę.
    .paused = ⏸️ { $league }: jedna z gier jest wstrzymana, więc koniec kolejki czeka na jej wznowienie.
    .away = 🏖️ { $league }: jedna z gier czeka na osobę na urlopie, więc koniec kolejki też czeka. Limit czekania na jedną osobę to { $time }. Organizator lub moderator, który nie gra w lidze, może ją usunąć, by grać dalej bez niej.
    .grace = ⏳ { $league }: ktoś zapisał się na innych warunkach i ma więcej czasu na pierwszą turę, więc koniec kolejki czeka na tę turę.
league-waiting =
    .blocked = czeka, bo nie mogę pisać przy jednym ze stołów
    .paused = czeka, bo jedna z gier jest wstrzymana
    .away = czeka, bo ktoś ma urlop
    .grace = czeka na pierwszą turę na dawnych warunkach
league-going-on = ▶️ { $league }: znów można grać przy wszystkich stołach. Kolejka kończy się teraz { $date }.
league-restored = ⚠️ { $league }: bot został przywrócony z kopii zapasowej, więc późniejsze wyniki mogły przepaść. Liga toczy się dalej od tamtego stanu.
league-podium-undone = -# Ten wynik już nie obowiązuje: bot został przywrócony z wcześniejszej kopii zapasowej.
league-terms-changed = { $league }: zmieniły się warunki. Można zostać albo odejść bez żadnych skutków.
league-next-invites = 🏆 { $league }: zapisy są otwarte. Naciśnij **Dołącz**, by zagrać ponownie.
league-next-under-way = Trwa już sezon { $season }.
league-provisional = -# **Tabela tymczasowa:** trwające gry liczą się tak, jak wyglądały { $when }.
    .short = tymczasowa
league-all-games = Wszystkie gry
league-no-games = Nie trwa teraz żadna gra.
league-entrants = Uczestnicy
league-remove = Usuń
league-ask-remove = { $person }: usunąć tę osobę z ligi? Jej miejsca na stałe przejmie komputer.
league-was-removed = { $person } nie gra już w lidze. Wysyłam tej osobie prywatną wiadomość.
league-readmitted = { $person } może zapisać się ponownie.
league-you-were-removed = { $league }: organizator usunął cię z ligi. Ponownie zapiszesz się tylko za jego zgodą.
refusal-league-removed = Organizator usunął cię z tej ligi. Ponownie zapiszesz się tylko za jego zgodą.
refusal-league-no-such-entrant = { $person } nie gra w tej lidze.
refusal-league-neutral-only = Grasz w tej lidze, więc nie możesz usunąć rywala. Może to zrobić moderator, który w niej nie gra.
refusal-league-in-private-thread = Gry ligowe potrzebują publicznych wątków, a ten wątek jest prywatny. Załóż ligę na kanale: wątki prywatnego kanału widzą tylko jego członkowie.
refusal-league-no-proposal = Nikt teraz nie proponuje zakończenia sezonu.
refusal-league-proposal-open = Uczestnicy dostali już to pytanie. Propozycja wygasa { $when }.
refusal-league-proposal-declined = Ktoś się nie zgadza. Możesz zapytać ponownie { $when } albo odejść przez </league leave>.
refusal-league-next-by-organiser = Następny sezon otwiera organizator albo osoba z uprawnieniem **Zarządzanie serwerem**.

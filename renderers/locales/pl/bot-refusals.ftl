## Każda odmowa mówi dlaczego i co zadziała. Najpierw odmowy wynikające z zasad.

refusal-GameOver = Ten zakup kończy grę, więc nic już po nim nie nastąpi. Zakończ turę albo cofnij.
refusal-NoActionsLeft = Obie akcje są już wykorzystane. Zakończ turę albo cofnij.
refusal-ActionsOwed = Masz jeszcze { $count ->
        [one] jedną akcję
       *[other] { $count } akcje
    } do wykonania. Podatek jest zawsze możliwy.
refusal-PickFirst = Najpierw wybierz przywilej.
refusal-NoDraft = Przywileje wybiera się tylko na początku gry z tym wariantem.
refusal-PrivilegeNotOffered = Ten przywilej nie jest dostępny. Do wyboru: { $offered }.
refusal-PrivilegeNeeded = To wymaga przywileju „{ $privilege }”, którego nie masz.
refusal-AlreadyHome = Twoja wyprawa jest skończona. Kupuj bursztyn w Gospodzie albo pobierz Podatek.
refusal-InnClosed = Gospoda handluje dopiero po powrocie z wyprawy. Najpierw Podróż.
refusal-NoSuchSlot = Nie ma tu pola w cenie { $slot }. Wybierz żeton z listy.
refusal-EmptySlot = Pole { $slot } jest puste. Wybierz inny żeton.
refusal-StormNotForSale = Na polu { $slot } jest burza, której nie można kupić. Wybierz inny żeton.
refusal-NotEnoughCoins = To kosztuje { $cost }, a masz { $coins }. Może najpierw Podatek?
refusal-NothingChosen = Wybierz z listy co najmniej jedną pozycję.
refusal-NamedTwice = Ta sama pozycja występuje dwa razy. Podaj każdą raz.
refusal-CardNotInHand = Nie masz tego kontraktu na ręce. Wybierz kontrakt z listy.
refusal-TileNotHeld = Masz za mało żetonów „{ $tile }”. Wybierz zapłatę z listy.
refusal-PaymentShort = Te żetony nie wystarczą na kontrakt „{ $needs }”. Wybierz zapłatę z listy.

## Tura

refusal-not-your-turn = To nie twoja tura. Dam znać, gdy nadejdzie.
refusal-turn-is-final = Zakończona tura jest jawna i ostateczna, więc nie można jej cofnąć.
refusal-stale = To wybór sprzed chwili, więc nic się nie zmieniło. Oto gra w obecnym stanie.
refusal-overtime = Twój czas minął i tę turę kończy komputer.
refusal-paused = Gra jest wstrzymana. Wznawia ją /{ cmd-game.name } { cmd-game-resume.name }.
refusal-computer-has-seat = Gra za ciebie komputer. Wróć na swoje miejsce, by zagrać.
refusal-nothing-to-undo = W tej turze nie było jeszcze akcji, więc nie ma czego cofać.
refusal-nothing-to-buy = Nie stać cię tu na żaden żeton. Pobierz Podatek albo jedź dalej.
refusal-nothing-to-fulfil = Nie możesz jeszcze opłacić żadnego kontraktu. Przy każdym widać, czego brakuje.
refusal-nothing-to-discard = Nie masz kontraktów. Nowe dobierzesz na koniec tury.
refusal-nothing-to-swap = Do zamiany potrzeba dwóch żetonów, a tu jest ich mniej.
refusal-nothing-to-pick = Nie ma teraz przywileju do wyboru.
refusal-no-such-card = Podaj numer każdego kontraktu raz. Liczba twoich kontraktów: { $count }.
refusal-cannot-pay = { $count ->
        [one] Twoje żetony jeszcze nie wystarczą na ten kontrakt. Widać przy nim, czego brakuje.
       *[other] Twoje żetony nie wystarczą na wszystkie te kontrakty naraz. Wybierz mniej.
    }
refusal-not-understood = „{ $text }” nie pasuje do żadnej możliwości. Wybierz coś z listy.
refusal-ambiguous = „{ $text }” pasuje do kilku możliwości. Wybierz jedną z listy.
refusal-unknown-choice = Nie ma takiej możliwości, więc nic się nie zmieniło. /{ cmd-play.name } pokaże, co można zrobić.
refusal-hints-off = Przy tym stole podpowiedzi są wyłączone. Gospodarz może je włączyć w następnej poczekalni.
refusal-nothing-to-hint = Nie ma już czego wybierać. Zakończ turę albo cofnij.
refusal-no-hint = Nie udało się znaleźć podpowiedzi. Poproś jeszcze raz.

## Szukanie gry

refusal-no-game-here = Na tym kanale nie ma gry. Otworzysz ją przez /{ cmd-game.name } { cmd-game-new.name }.
refusal-no-games = Nie bierzesz udziału w żadnej grze. Otworzysz ją przez /{ cmd-game.name } { cmd-game-new.name } na kanale serwera.
refusal-unknown-game = Nie mogę znaleźć tej gry. Swoje zobaczysz przez /{ cmd-games.name }.
refusal-name-the-game = Może chodzić o kilka gier. Wybierz jedną w opcji `{ cmd-game-move.game-name }`.
refusal-elsewhere = Ta gra toczy się na { $channel }.
refusal-server-only = To działa na kanale serwera, a nie w prywatnych wiadomościach.
refusal-not-started = Gra jeszcze się nie zaczęła. Gospodarz naciska **Start**.
refusal-started = Gra już się zaczęła.
refusal-closed = Ta gra już się skończyła. Kolejną otworzysz przez /{ cmd-game.name } { cmd-game-new.name }.
refusal-unfinished = Do tego potrzeba zakończonej gry: zapis ujawnia worek i wszystkie karty.
refusal-unloadable = Nie można wczytać gry `{ $game }`. Gospodarz lub moderator zwolni kanał przez /{ cmd-game.name } { cmd-game-cancel.name }.

## Miejsca

refusal-channel-busy = Na tym kanale już jest gra. Użyj wątku albo innego kanału.
refusal-already-seated = Już siedzisz przy tym stole.
refusal-not-seated = Nie masz miejsca w tej grze. Możesz ją oglądać przez /{ cmd-board.name }.
refusal-table-full = Wszystkie sześć miejsc jest zajętych. Możesz otworzyć drugi stół w wątku.
refusal-merchant-taken = Ten kupiec jest już zajęty. Wybierz innego.
refusal-too-few = Potrzeba co najmniej dwóch kupców. Poczekaj na kogoś albo dodaj komputer.
refusal-unconfirmed = Niepotwierdzone miejsca: { $count }. Poczekaj albo zacznij bez nich.
refusal-no-such-computer = Przy tym stole nie ma takiego komputerowego kupca.
refusal-stale-lobby = Poczekalnia właśnie się zmieniła, więc nic się nie stało. Sprawdź ją i w razie potrzeby naciśnij ponownie.
refusal-host-only = To może zrobić tylko gospodarz: { $person }.
refusal-host-or-moderator = To może zrobić tylko gospodarz lub moderator (Zarządzanie wiadomościami).
refusal-moderator-only = Ta gra nie ma gospodarza, więc to może zrobić tylko moderator (Zarządzanie wiadomościami).
refusal-players-only = To mogą zrobić tylko uczestnicy tej gry.
refusal-already-left = Już nie bierzesz udziału w tej grze.
refusal-not-paused = Gra nie jest wstrzymana.
refusal-resume-later = Teraz może ją wznowić tylko gospodarz lub moderator. Pozostali gracze będą mogli { $when }.
refusal-seat-active = To miejsce jest zajęte. Można je przekazać, gdy grająca na nim osoba odejdzie, zastąpi ją komputer albo gra bez zegara poczeka na nią { $days } dni.
refusal-name-the-seat = Można przekazać kilka miejsc. Wybierz jedno w opcji `{ cmd-game-replace.seat-name }`.
refusal-computer-already = Na tym miejscu już gra komputer. Aby je komuś zaproponować, wypełnij opcję `{ cmd-game-replace.person-name }`.
refusal-had-another-seat = Do tej gry można wrócić tylko na swoje dawne miejsce.
refusal-no-offer = To miejsce nie jest ci proponowane.
refusal-not-a-member = Miejsce można zaproponować tylko osobie z tego serwera.
refusal-not-in-server = Nie ma cię już na serwerze tej gry. Najpierw na niego wróć.

## Kanały

refusal-already-here = Gra już jest na tym kanale.
refusal-cannot-move-there = Tam nie da się grać. Wybierz kanał tekstowy lub wątek, w którym możesz pisać.
refusal-cannot-post = Potrzebuję tu uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości**. Może je nadać moderator.
refusal-cannot-post-thread = Potrzebuję tu uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości w wątkach**. Może je nadać moderator.
refusal-cannot-make-thread = Potrzebuję tu uprawnienia **Tworzenie wątków publicznych**. Możesz też samodzielnie założyć wątek i otworzyć w nim grę.
refusal-no-threads-here = Ten rodzaj kanału nie ma wątków. Użyj kanału tekstowego.
refusal-cannot-attach = Brakuje mi tu uprawnienia **Załączanie plików** (Attach Files). Napisz do mnie prywatnie albo poproś o nie moderatora.

## Ustawienia

refusal-unknown-zone = Nie znam strefy czasowej „{ $text }”. Wpisz pobliskie duże miasto i wybierz z listy.
refusal-bad-quiet-hours = „{ $text }” to nie zakres godzin. Napisz na przykład 23-8 albo 22:30-07:00.
refusal-quiet-too-long = Cisza może trwać najwyżej { $hours } godzin, bo zatrzymuje twój zegar.
refusal-bad-date = „{ $text }” to nie data z najbliższych { $days } dni. Wybierz jedną z listy.

## Usterki

refusal-not-stored = Nie mogę teraz użyć bazy danych, więc **to nie zostało zapisane**. Spróbuj za chwilę.
refusal-discord-down = Discord mi nie odpowiada. Spróbuj za chwilę.
refusal-bug = Coś poszło nie tak po mojej stronie. /{ cmd-play.name } pokaże stan gry.

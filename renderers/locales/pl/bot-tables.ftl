## Potwierdzenia

ui-never-mind = Jednak nie
ui-nothing-changed = Nic się nie zmieniło.
ui-ask-cancel = Odwołać grę przy stole { $channel } dla wszystkich? Nie będzie można jej wznowić.
    .solo = Odwołać tę grę z komputerem? Nie będzie się liczyć i nie da się jej wznowić.
ui-cancel-game = Odwołaj grę
ui-ask-propose = Gra przy stole { $channel } już trwa, więc można ją odwołać tylko za zgodą wszystkich graczy. Zapytać ich? Możesz też odejść bez ich zgody, przez </game leave>, ale będzie to twoja przegrana.
ui-propose-game = Zaproponuj odwołanie
ui-others-must-agree = Twoja zgoda jest zapisana. Gra trwa, dopóki nie zgodzą się wszyscy.
ui-said-no = Twój sprzeciw jest zapisany, więc nic się nie zmienia.
ui-agree = Odwołajmy
ui-play-on = Grajmy dalej
ui-cancelled = Gra jest odwołana.
ui-seat-is-yours = Miejsce jest twoje.
ui-offer-made = Propozycja wysłana. Miejsce zmieni właściciela, gdy zostanie przyjęta.
ui-computer-seated = Miejsce przejmuje komputerowy kupiec.
ui-accept = Zajmuję miejsce
ui-decline = Nie, dziękuję

## Wieści ze stołu

post-warning = ⏰ { $mention }, twój czas mija { $when }. Potem tę turę dokończy komputer.
post-timed-out = { $mention }, czas minął { $misses } razy z rzędu, więc twoje miejsce przejmuje komputer. Aby wrócić, naciśnij przycisk poniżej.
    .league = { post-timed-out } Jeśli gra skończy się bez ciebie, nie zagrasz w następnych kolejkach ligi.
post-paused = ⏸️ Gra jest wstrzymana. Gospodarz lub moderator może wznowić grę w każdej chwili, a pozostali gracze { $when }.
    .league = ⏸️ Gra jest wstrzymana. Organizator ligi lub moderator może wznowić grę w każdej chwili, a gracze { $when }.
post-paused-until = ⏸️ Gra jest wstrzymana do { $time } ({ $when }). Gospodarz lub moderator może ją wznowić wcześniej.
post-resumed = ▶️ Gra toczy się dalej.
post-parked = 💤 Nikt już nie gra, więc gra czeka, aż ktoś wróci na swoje miejsce.
post-cancelled = Gra jest odwołana.
post-cancelled-by = { $person } odwołuje grę.
post-cancel-proposed = { $player } proponuje odwołać grę bez wyniku. { $mentions }: potrzeba zgody wszystkich, w ciągu rundy.
post-cancel-agreed = Wszyscy się zgadzają, więc gra jest odwołana.
post-cancel-declined = { $player } chce grać dalej, więc gra trwa.
post-computers-finish = ⏰ Kolejka ligi dobiegła końca, więc tę grę dokończą komputerowi kupcy.
post-restored = ⚠️ Bot został przywrócony z kopii zapasowej, więc późniejsze tury mogły przepaść. Gra toczy się od tego miejsca, a zegar liczy od nowa.
post-resigned-parked = { $player } opuszcza grę.
post-gone-parked = { $player } nie należy już do tego serwera.
post-away-covered-parked = 🏖️ { $player } ma urlop do { $date }.
post-timed-out-parked = { $mention }, czas minął { $misses } razy z rzędu. Aby wrócić, naciśnij przycisk poniżej.
post-lobby-empty = Nikogo tu już nie ma, więc poczekalnia jest zamknięta.
post-lobby-expired = Poczekalnia jest zamknięta po { $lobby_days } dniach bezczynności. Kolejną otworzysz przez </game new>.
post-moved = Gra toczy się dalej tutaj.
post-moved-away = Gra przenosi się na { $channel }.
post-resigned = { $player } opuszcza grę, a miejsce przejmuje komputer.
post-left-league = { $player } opuszcza ligę, a miejsce przejmuje komputer.
post-removed-from-league = { $player }: tę osobę usunięto z ligi, a jej miejsce przejmuje komputer.
post-gone = { $player } nie należy już do tego serwera, więc miejsce przejmuje komputer.
post-replaced = { $player } oddaje miejsce komputerowi, ale może na nie wrócić.
post-back = { $player } wraca do gry.
post-offer = { $mention }, czy chcesz przejąć to miejsce: { $player }?
post-took-over = { $player } przejmuje miejsce.
post-declined = Propozycja przejęcia miejsca ({ $player }) jest odrzucona.
post-away-covered = 🏖️ { $player } ma urlop do { $date }. Do tego czasu gra komputer.
post-new-host = { $player } przejmuje rolę gospodarza.

## Szukanie gry

refusal-no-game-here = Na tym kanale nie ma gry.
refusal-no-games = Nie bierzesz teraz udziału w żadnej grze.
refusal-unknown-game = Nie mogę znaleźć tej gry. Swoje zobaczysz przez </games>.
refusal-lost-in-restore = Bot został przywrócony z kopii zapasowej sprzed tej gry, więc gra przepadła, a jej wiadomości są nieaktualne.
    .league = { refusal-lost-in-restore } Liga toczy się dalej od tamtego stanu.
refusal-name-the-game = Może chodzić o kilka gier. Wybierz jedną w opcji `{ cmd-game-move.game-name }`.
refusal-elsewhere = Ta gra toczy się na { $channel }.
refusal-server-only = To działa na kanale serwera, a nie w prywatnych wiadomościach.
refusal-not-started = Gra jeszcze się nie zaczęła. Gospodarz naciska **Start**.
refusal-started = Gra już się zaczęła.
refusal-closed = Ta gra już się skończyła.
refusal-unfinished = Do tego potrzeba zakończonej gry: zapis ujawnia worek i wszystkie kontrakty.
refusal-no-rematch-yet = Ta gra się nie skończyła, więc na rewanż jest za wcześnie.
refusal-unloadable = Nie można wczytać gry `{ $game }`. Gospodarz lub moderator zwolni kanał przez </game cancel>.

## Miejsca

refusal-channel-busy = Na tym kanale już jest gra. Użyj wątku albo innego kanału.
refusal-already-seated = Już siedzisz przy tym stole.
refusal-not-seated = Nie masz miejsca w tej grze. Możesz ją oglądać przez </board>.
refusal-table-full = Wszystkie miejsca przy tym stole są zajęte. Inne stoły pokaże </game find>.
refusal-merchant-taken = Ten kupiec jest już zajęty. Wybierz innego.
refusal-too-few = Potrzeba co najmniej dwóch kupców. Poczekaj na kogoś albo dodaj komputer.
refusal-unconfirmed = { $count ->
        [one] Jedno miejsce wciąż czeka na gracza. Zacząć bez tej osoby?
        [few] { $count } miejsca wciąż czekają na graczy. Zacząć bez nich?
       *[many] { $count } miejsc wciąż czeka na graczy. Zacząć bez nich?
    }
refusal-no-such-computer = Przy tym stole nie ma takiego komputerowego kupca.
refusal-stale-lobby = Poczekalnia właśnie się zmieniła, więc nic się nie stało. Sprawdź ją i w razie potrzeby naciśnij ponownie.
refusal-host-only = To może zrobić tylko gospodarz: { $person }.
refusal-host-or-moderator = To może zrobić tylko gospodarz lub moderator (Zarządzanie wiadomościami).
refusal-moderator-only = Ta gra nie ma gospodarza, więc to może zrobić tylko moderator (Zarządzanie wiadomościami).
refusal-players-only = To mogą zrobić tylko uczestnicy tej gry.
refusal-already-left = Już nie bierzesz udziału w tej grze.
refusal-proposal-declined = Ktoś właśnie odmówił. Zapytaj znów po rundzie albo odejdź przez </game leave>.
refusal-computers-finish = Tę grę kończą komputerowi kupcy, więc nikt inny nie może w niej zagrać.
refusal-turn-has-come = Twoja tura już trwa, więc nie ma czego planować. Zagraj ją teraz.
refusal-plan-ends-game = Ten zakup zakończyłby grę, a plan nigdy jej nie kończy. Zrób go w swojej turze.
refusal-not-paused = Gra nie jest wstrzymana.
refusal-resume-later = Teraz grę może wznowić tylko gospodarz lub moderator. Pozostali gracze będą mogli { $when }.
    .league = Teraz grę może wznowić tylko organizator ligi lub moderator. Gracze będą mogli { $when }.
refusal-seat-active = To miejsce jest zajęte. Można je przekazać, gdy grająca na nim osoba odejdzie, zastąpi ją komputer albo gra bez zegara poczeka na nią { $days } dni.
refusal-name-the-seat = Można przekazać kilka miejsc. Wybierz jedno w opcji `{ cmd-game-replace.seat-name }`.
refusal-computer-already = Na tym miejscu już gra komputer. Aby je komuś zaproponować, wypełnij opcję `{ cmd-game-replace.person-name }`.
refusal-had-another-seat = Do tej gry można wrócić tylko na swoje dawne miejsce.
refusal-no-offer = To miejsce nie jest ci proponowane.
refusal-not-a-member = Miejsce można zaproponować tylko osobie z tego serwera.
refusal-not-in-server = Nie ma cię już na serwerze tej gry. Najpierw na niego wróć.

## Usterki

refusal-not-stored = Nie mogę teraz użyć bazy danych, więc **to nie zostało zapisane**. Spróbuj za chwilę.
refusal-discord-down = Discord mi nie odpowiada. Spróbuj za chwilę.
refusal-bug = Coś poszło nie tak po mojej stronie. Spróbuj ponownie. W grze jej stan pokaże </play>.

## Komendy

cmd-game-cancel = Odwołaj grę. Od 3. rundy muszą się zgodzić wszyscy gracze
    .name = anuluj
    .game = Którą grę. Domyślnie tę z tego kanału
    .game-name = gra
cmd-game-pause = Wstrzymaj grę i jej zegar (gospodarz lub moderator)
    .name = wstrzymaj
cmd-game-resume = Wznów wstrzymaną grę
    .name = wznów
cmd-game-replace = Zaproponuj miejsce nieobecnej osoby komuś innemu albo oddaj je komputerowi
    .name = zastąp
    .seat = Czyje miejsce
    .seat-name = miejsce
    .person = Komu je zaproponować. Domyślnie przejmuje je komputer
    .person-name = osoba
cmd-game-move = Przenieś grę na wolny kanał tego serwera (gospodarz lub moderator)
    .name = przenieś
    .game = Którą grę
    .game-name = gra
    .channel = Dokąd. Domyślnie tutaj
    .channel-name = kanał
post-after-cancel = Kolejną otworzysz przez </game new>.
    .league = W lidze liczy się jako remis, a jeśli nie doszła do 3. rundy, nie liczy się wcale.
post-season-ended = 🏁 Sezon zakończono przed czasem, więc tę grę dokończą komputerowi kupcy.
post-season-cancelled = Ta gra jest odwołana razem z całą ligą.
refusal-no-pause-in-a-league = Grasz w tej lidze, więc nie możesz wstrzymywać jej gier. Może to zrobić organizator albo moderator, który w niej nie gra.
refusal-no-substitutes-in-a-league = Miejsca w lidze nie można przekazać innej osobie. Za nieobecnych gra komputer.
refusal-rivals-game = Grasz w tej lidze, więc nie możesz odwołać gry rywali. Mogą to zrobić wspólnie jej gracze albo moderator spoza ligi.
refusal-out-of-the-league = Nie grasz już w tej lidze, więc miejsce zostaje przy komputerze.
ui-break = Przerwa
post-break = ☕ { $player } ogłasza przerwę do { $time } ({ $when }). Zegar stoi.
ui-end-break = Zakończ przerwę
post-break-over = ▶️ Koniec przerwy.
refusal-on-a-break = Trwa przerwa. Gra ruszy { $when }.
refusal-others-break = Przerwę może skrócić tylko osoba, która ją ogłosiła, albo gospodarz. Skończy się { $when }.
refusal-no-breaks = Przerwy są w grach z czasem do 15 minut na turę. Dłuższą nieobecność zgłosisz przez </away>.
refusal-no-breaks-in-a-league = W grach ligowych nie ma przerw.
refusal-no-breaks-left = Twoje { $most } przerwy w tej grze są już wykorzystane. Przerwę może ogłosić inny gracz, a gospodarz może użyć </game pause>.
cmd-game-break = Zatrzymaj zegar szybkiej gry na 15 minut, dwa razy na grę
    .name = przerwa

## Wstrzymywanie gry

post-away = 🏖️ { $player } ma urlop do { $date }. Stół czeka.
    .briefly = 🏖️ { $player } ma urlop. Gdy przyjdzie kolej tej osoby, stół poczeka, ale limit to { $hold }.
post-hold-over = ▶️ { $player } wyczerpuje limit wstrzymywania gry w tym tempie ({ $hold }). Gra toczy się dalej.
refusal-held-too-long = Twoje przerwy i urlopy wyczerpały już limit wstrzymywania gry w tym tempie ({ $time }).

## Propozycje, na które muszą się zgodzić wszyscy

ui-slow-down = Dokończmy na raty
ui-slowed = Wszyscy się zgadzają, więc gra toczy się teraz powoli.
post-slow-proposed = { $player } proponuje dokończyć grę na raty, w tempie { $pace } na turę. { $mentions }: potrzeba zgody wszystkich, w ciągu rundy.
post-slow-declined = { $player } chce grać dalej teraz, więc tempo się nie zmienia.
post-slowed = 🌙 Wszyscy się zgadzają, więc gra toczy się dalej w tempie { $pace } na turę.
post-over =
    .offer = Ta propozycja przejęcia miejsca jest już nieaktualna.
    .cancel-proposed = Ta propozycja odwołania gry jest już nieaktualna.
    .slow-proposed = Ta propozycja dokończenia gry na raty jest już nieaktualna.
    .roll-call = Sprawdzanie obecności się skończyło. Brak odpowiedzi nic nie kosztuje i można dołączyć ponownie.
refusal-no-proposal =
    .cancel = Nikt teraz nie proponuje odwołania gry. Zaproponujesz je przez </game cancel>.
    .slow = Nikt teraz nie proponuje dokończenia gry na raty.
refusal-cannot-slow-down = Zwolnić można tylko trwającą grę z czasem do 15 minut na turę, i to poza ligą.

## Odejście, poddanie gry i odbiór wygranej

ui-ask-leave = Opuścić grę przy stole { $channel }? Twoje miejsce od razu przejmie komputer.
    .loss = Liczy się to jako twoja przegrana, chyba że wrócisz.
    .loss-later = Jeśli gra dojdzie do 3. rundy, będzie to twoja przegrana, chyba że wrócisz.
    .parked = Opuścić grę przy stole { $channel }? Nikt inny nie gra, więc gra poczeka.
    .free = Opuścić grę przy stole { $channel }? Jej warunki zmieniły się po zajęciu przez ciebie miejsca, więc nie będzie ci się liczyć.
    .league = ⚠️ **To może zakończyć twój sezon.** Jeśli nie wrócisz przed końcem tej gry, nie da ci ona punktów i nie zagrasz w następnych kolejkach ligi. Twoje pozostałe gry toczą się dalej.
    .or-resign = Możesz też wybrać **Poddaj się**: gra skończy się od razu wygraną drugiej strony.
ui-leave-game = Opuść grę
ui-left-game = Jesteś poza grą i nie dostaniesz już powiadomień. Wrócisz przez </play> na jej kanale.
    .parked = Jesteś poza grą, a gra czeka. Wrócisz przez </play> na jej kanale.
ui-ask-resign = Poddać grę przy stole { $channel }? Skończy się od razu twoją przegraną.
ui-resign = Poddaj się
ui-resigned = Gra jest poddana.
ui-claim = Odbierz wygraną
ui-claimed = Koniec gry: odbierasz wygraną.
post-may-claim = Ostatnia grająca osoba może odebrać wygraną albo grać dalej.
refusal-cannot-claim = Wygraną może odebrać tylko ostatnia osoba, która została w grze, i dopiero od 3. rundy.
refusal-cannot-resign = Poddać można tylko pojedynek, od 3. rundy i dopóki obie strony grają. Z każdej gry można odejść przez </game leave>.
refusal-host-invites = To stół na zaproszenie, więc miejsce nowej osobie może zaproponować tylko gospodarz, { $person }, lub moderator.
cmd-game-resign = Poddaj się. Pojedynek kończy się od razu wygraną drugiej strony
    .name = poddaj

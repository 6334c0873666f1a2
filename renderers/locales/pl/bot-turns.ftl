## Panel tury

ui-recap = { "**" }Od twojej ostatniej tury**
ui-changed = Zmiana na twojej drodze: { $market }
ui-your-contracts = { $n ->
        [0] { "**" }Nie masz kontraktów** do końca tury.
       *[other] { "**" }Twoje kontrakty**
    }
ui-you-hold =
    { "**" }Wynik:** 🔶 { $amber }
    { "**" }Zapasy:** 🪙 { $coins } · { $tiles }
ui-hand-heading = Twoja ręka ({ $merchant }) przy stole { $channel }
ui-actions-left = { $n ->
        [one] { "**" }Runda { $round }:** jeszcze jedna akcja.
       *[other] { "**" }Runda { $round }:** wybierz { $n } akcje.
    }
ui-pick-now = { "**" }Wybierz przywilej** na całą grę.
ui-nothing-left = { "**" }Gotowe.** Zakończ turę albo cofnij.
ui-free-travel-left = { "**" }Masz jeszcze darmową Podróż.**
ui-ends-game = { "**" }Koniec tury zakończy grę:** { $n ->
        [one] wygrywa
       *[other] wspólnie wygrywają
    } { $winners }. Możesz jeszcze cofnąć.
ui-auto-end = Tura zakończy się sama { $when }.
ui-earlier-panel = -# { $game } · Nowszy panel jest niżej.
ui-turn-ended = ✅ Twoja tura dobiegła końca.
ui-fulfilled = Zrealizowano: { $reward }
ui-can-fulfil = 📜 Realizuj { $cards }: { $reward }
ui-fulfil-loses = ⚠️ Realizuj { $cards }: { $reward }, bo płacisz bursztynem.
ui-last-turn = ⏳ **To może być twoja ostatnia tura:** rywale mogą wykupić Gospodę.
ui-hint-text =
    💡 { "**" }Podpowiedź:** { $steps }
    -# { $reason }
ui-hint-pay = Zielony przycisk oddałby coś innego, więc użyj „{ $button }”.
ui-hint-chance = Szansa na wygraną: około { $percent }%.
ui-step-buy = Zakup: { $purchase }
ui-board-caption = { "**" }Cała plansza.** Gwiazdki to nowości.
ui-no-recap = Od twojej ostatniej tury nikt nie zagrał.
ui-seat-waits = Twoje miejsce czeka. Wróć na nie, by zagrać.
ui-next-game = Następna gra ({ $n })
ui-no-next-game = ✅ Żadna gra teraz na ciebie nie czeka. Wszystkie pokaże </games>.

## Przyciski. Cztery dzielą rząd o szerokości 300 pikseli; `.spelled` stoi w panelu tekstowym.

ui-no-tile = Brak żetonu
ui-travel = Podróż
    .spelled = Podróż { $to }{ told-free }
ui-tax = Podatek
    .spelled = Podatek: +{ name-coin }
ui-fulfil = Realizuj
ui-open-pay = Jak?
    .spelled = Zapłać inaczej…
ui-open-discard = Odrzuć
    .spelled = Odrzuć…
ui-open-swap = Zamień
    .spelled = Zamień…
ui-open-buy = Kup kilka
    .spelled = Kup kilka…
ui-undo = Cofnij
ui-end-turn = Koniec tury
ui-look-board = Plansza
ui-look-rivals = Rywale
ui-more = Więcej
ui-give-up = Zrezygnuj z gry
ui-play-hint = Użyj
    .spelled = Użyj podpowiedzi
ui-hint = Rada
    .spelled = Podpowiedź

## Listy wyboru

ui-purchase = { told-purchase }
ui-paid = zapłata: { $tiles }
ui-net-reward = Razem: { $reward }
ui-swap-pair = { $first } (pole { $low }) ⇄ { $second } (pole { $high })
ui-choose-discard = Kontrakty do odrzucenia
ui-discard-note = Nowe dobierzesz na koniec tury.
ui-choose-fulfil = Zrealizuj z najlepszą zapłatą
ui-choose-own-payment = Zrealizuj i wybierz zapłatę
ui-choose-payment = Zapłata za kontrakt { $card }
ui-choose-swap = Żetony do zamiany
ui-choose-buy = Żetony do kupienia
ui-best-payments = Najlepsze zapłaty
ui-more-payments = Inne zapłaty

## Planowanie następnej tury

ui-plan = Zaplanuj następną turę
ui-my-plan = Mój plan
ui-arm-plan = Zatwierdź
ui-withdraw-plan = Wycofaj
ui-plan-actions-left = 📝 **Twój tajny plan:** { $n ->
        [one] jeszcze jedna akcja
       *[other] wybierz { $n } akcje
    }.
ui-plan-complete = 📝 **Zatwierdź plan**, a wykona się sam.
ui-plan-armed = 📝 **Zatwierdzony.** Wykona się w twojej turze, jeśli da te same żetony i nagrody, a nie będzie kosztować więcej.
ui-plan-not-armed = 📝 **Na razie twój plan nie wykona się sam.**
ui-plan-saved = ✅ Twój plan jest zapisany.
ui-plan-withdrawn = Plan jest wycofany. Dam znać jak zwykle, gdy nadejdzie twoja tura.
ui-plan-look-again = Przejrzyj plan jeszcze raz: nie jest zatwierdzony.
ui-plan-arm-again = Zatwierdź go ponownie, jeśli nadal ci odpowiada.
ui-plan-loaded = Twój plan jest wczytany: sprawdź go, zanim zakończysz turę.
ui-plan-illegal = Twojego planu nie da się już wykonać, więc nic z niego nie zagrano.

## Wskazówki, każda na jedną chwilę pierwszej gry danej osoby

tip-start = Grasz jako { $you }. Wygrywa, kto ma najwięcej 🔶. Kupuj to, co masz w pustych kółkach. Najpierw **Podróż**.
    .spelled = Grasz jako { $you }. Wygrywa, kto ma najwięcej 🔶. Kupuj to, czego brakuje do kontraktów. Najpierw **Podróż**.
tip-market = Górne przyciski kupują tutejsze żetony. Ceny są nad żetonami, a **Podatek** daje monetę.
    .spelled = Górne przyciski kupują tutejsze żetony. **Podatek** daje monetę.
tip-completes = Żeton ze znakiem 📜 dopełnia jeden z twoich kontraktów.
    .spelled = Jeden z tutejszych żetonów dopełnia twój kontrakt.
tip-decrees = 👑 Rozkaz nagradza kupca, który spełni go pierwszy. Potem widać, kto to był.
    .spelled = Rozkaz nagradza kupca, który spełni go pierwszy.
tip-discount = 🏅 w kontrakcie to jeden dowolny towar, którego dzięki Uldze nie potrzebujesz.
    .spelled = Dzięki Uldze w każdym kontrakcie może brakować jednego towaru.
tip-storm = ⛈️ Burzy nie kupisz. Przesuwa się na tanie pola i tam zostaje.
tip-payable = **Realizuj**: oddajesz żetony za bursztyn i monety z kontraktu, w dowolnym miejscu.
tip-bay = To koniec traktu. Stąd **Podróż** prowadzi z powrotem do Gospody.
tip-home = Tu kupisz bursztyn. Ostatni żeton z Gospody kończy grę.
ui-tips-off = Dość wskazówek
ui-tips-are-off = Wskazówki są wyłączone. Przywrócisz je przez </settings>.

## Każda odmowa mówi dlaczego i co zadziała. Najpierw odmowy wynikające z zasad.

refusal-GameOver = Ten zakup kończy grę, więc nic już po nim nie nastąpi. Zakończ turę albo cofnij akcję.
refusal-NoActionsLeft = Obie akcje są już wykorzystane. Zakończ turę albo cofnij akcję.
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
refusal-NotEnoughCoins = To kosztuje { $cost } 🪙, a masz { $coins }. Może najpierw Podatek?
refusal-NothingChosen = Wybierz z listy co najmniej jedną pozycję.
refusal-NamedTwice = Ta sama pozycja występuje dwa razy. Podaj każdą raz.
refusal-CardNotInHand = Nie masz tego kontraktu na ręce. Wybierz kontrakt z listy.
refusal-TileNotHeld = Masz za mało żetonów „{ $tile }”. Wybierz zapłatę z listy.
refusal-PaymentShort = Te żetony nie wystarczą na kontrakt „{ $needs }”. Wybierz zapłatę z listy.

## Tura

refusal-not-your-turn = To nie twoja tura. Dam znać, gdy nadejdzie, a </plan> pozwala ułożyć ją już teraz.
refusal-turn-is-final = Zakończona tura jest jawna i ostateczna, więc nie można jej cofnąć.
refusal-stale = Ten wybór jest już nieaktualny, więc nic się nie zmieniło. Oto gra w obecnym stanie.
refusal-overtime = Twój czas minął i tę turę kończy komputer.
refusal-paused = Gra jest wstrzymana. Wznawia ją </game resume>.
refusal-computer-has-seat = Gra za ciebie komputer. Wróć na swoje miejsce, by zagrać.
refusal-nothing-to-undo = W tej turze nie było jeszcze akcji, więc nie ma czego cofać.
refusal-nothing-to-buy = Nie stać cię tu na żaden żeton. Pobierz Podatek albo jedź dalej.
refusal-nothing-to-fulfil = Nie możesz jeszcze opłacić żadnego kontraktu. Puste kółka pokazują, czego brakuje.
refusal-nothing-to-discard = Nie masz kontraktów. Nowe dobierzesz na koniec tury.
refusal-nothing-to-swap = Do zamiany potrzeba dwóch żetonów, a tu jest ich mniej.
refusal-nothing-to-pick = Nie ma teraz przywileju do wyboru.
refusal-no-such-card = Podaj numer każdego kontraktu raz. Liczba twoich kontraktów: { $count }.
refusal-cannot-pay = { $count ->
        [one] Twoje żetony jeszcze nie wystarczą na ten kontrakt. Puste kółka pokazują, czego brakuje.
       *[other] Twoje żetony nie wystarczą na wszystkie te kontrakty naraz. Wybierz mniej.
    }
refusal-not-understood = „{ $text }” nie pasuje do żadnej możliwości. Wybierz coś z listy.
refusal-ambiguous = „{ $text }” pasuje do kilku możliwości. Wybierz jedną z listy.
refusal-unknown-choice = Nie ma takiej możliwości, więc nic się nie zmieniło. </play> pokaże, co można zrobić.
refusal-hints-off = Przy tym stole podpowiedzi są wyłączone. Są dostępne w grach towarzyskich i z komputerem.
refusal-no-hints-in-exercises = W lekcjach, zagadkach i ponownych próbach nie ma podpowiedzi.
refusal-plan-played = Twój plan już się wykonał, a tej tury nie można cofnąć.
refusal-nothing-to-hint = Nie ma już czego wybierać. Zakończ turę albo cofnij akcję.
refusal-search-failed = Nie udało mi się tego teraz policzyć. Spróbuj ponownie.

## Komendy

cmd-play = Otwórz panel swojej tury
    .name = graj
cmd-plan = Zaplanuj swoją następną turę, zanim nadejdzie
    .name = plan
cmd-travel = Akcja: jedź o jedno miejsce dalej
    .name = podróż
cmd-tax = Akcja: weź monetę
    .name = podatek
cmd-buy = Akcja: kup żeton tam, gdzie stoisz
    .name = zakup
    .tile = Wybierz z listy albo wpisz cenę pola
    .tile-name = żeton
cmd-fulfil = Akcja: oddaj towary za jeden lub więcej kontraktów
    .name = realizacja
    .contracts = Wybierz z listy albo wpisz ich numery
    .contracts-name = kontrakty
    .payment = Żetony, którymi płacisz. Domyślnie najlepsza zapłata
    .payment-name = zapłata
cmd-discard = Akcja: odrzuć jeden lub więcej kontraktów, by dobrać nowe
    .name = odrzucenie
    .contracts = Wybierz z listy albo wpisz ich numery
    .contracts-name = kontrakty
cmd-swap = Akcja z przywilejem Zamiana: zamień miejscami dwa żetony tam, gdzie stoisz
    .name = zamiana
    .tiles = Wybierz z listy albo wpisz ceny obu pól
    .tiles-name = żetony
cmd-pick = Wybierz przywilej na początku gry
    .name = przywilej
    .privilege = Jeden z trzech dostępnych
    .privilege-name = przywilej
cmd-undo = Cofnij ostatnią akcję swojej tury
    .name = cofnij
cmd-end = Zakończ turę (stanie się jawna i ostateczna) albo zatwierdź plan
    .name = koniec
cmd-hint = Poproś prywatnie o podpowiedź na tę turę
    .name = podpowiedź
ui-plan-lost =
    .gone = { $place }: żetonu „{ $tile }” już nie ma.
    .dearer = { $place }: żeton „{ $tile }” kosztuje teraz więcej.
    .moved = { $place }: żeton „{ $tile }” leży już gdzie indziej.
    .decree = Rozkaz „{ $decree }” ({ $reward }) ma już ktoś inny.
    .privilege = Przywilej { $privilege } ma już ktoś inny.
    .ends-game = Ten zakup zakończyłby teraz grę, a plan nigdy tego nie robi.
refusal-market-changed = Ten targ zdążył się zmienić. Wybierz jeszcze raz.

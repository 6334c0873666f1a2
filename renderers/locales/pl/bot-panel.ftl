## Przyciski na wielu wiadomościach

ui-play = Graj
ui-my-hand = Moja ręka
ui-rules = Zasady
ui-back = Wróć
ui-previous = Poprzednia
ui-next = Następna
ui-results = Wyniki
ui-as-text = Jako tekst
ui-log = Dziennik gry
ui-export = Eksport
ui-rematch = Rewanż
ui-resume = Wznów
ui-take-back = Wracam do gry

## Na co czeka stół

ui-status-lobby = Ta gra jeszcze się nie zaczęła.
ui-status-finished = Ta gra jest zakończona.
ui-status-cancelled = Ta gra została odwołana.
ui-status-paused = Gra jest wstrzymana, a jej zegar stoi.
ui-status-parked = Nikt nie gra, więc gra czeka na czyjś powrót.
ui-status-your-turn = { "**" }Twoja tura.**
ui-status-waiting = Teraz gra { $player }.
ui-status-blocked = Nie mogę pisać na jej kanale, więc zegar stoi.
ui-status-away = Urlop do { $date }.
ui-status-deadline = Czas mija { $when }.
ui-onlooker = Oglądasz tę grę.

## Panel tury

ui-recap = { "**" }Od twojej ostatniej tury**
ui-changed = Zmiana na twojej drodze: { $market }
ui-your-contracts = { $n ->
        [0] { "**" }Nie masz kontraktów** do końca tury.
       *[other] { "**" }Twoje kontrakty**
    }
ui-you-hold = { "**" }Twój majątek:** 🪙 { $coins } · 🔶 { $amber } · { $tiles }
ui-hand-heading = Twoja ręka ({ $merchant }) w grze na { $channel }
ui-here = { "**" }Tutaj:** { $market }
ui-ahead = { "**" }Dalej:** { $market }
ui-actions-left = { $n ->
        [one] { "**" }Została jedna akcja** w rundzie { $round }.
       *[other] { "**" }Twoja tura** w rundzie { $round }: wybierz { $n } akcje.
    }
ui-pick-now = { "**" }Wybierz przywilej.** Zachowasz go do końca gry.
ui-nothing-left = { "**" }Gotowe.** Zakończ turę albo cofnij akcję.
ui-free-travel-left = { "**" }Masz jeszcze darmową Podróż.** Skorzystaj z niej albo zakończ turę.
ui-ends-game = { "**" }Koniec tury zakończy grę:** { $n ->
        [one] wygrywa
       *[other] wspólnie wygrywają
    } { $winners }. Możesz jeszcze cofnąć.
ui-auto-end = Tura zakończy się sama { $seconds } sekund po ostatniej zmianie ({ $when }).
ui-turn-ended = ✅ Twoja tura dobiegła końca.
ui-nothing-there = Nie ma tam teraz nic do wyboru.
ui-hint-text =
    💡 { "**" }Podpowiedź:** { $steps }
    -# { $reason }
ui-hint-end = Zakończ turę.

ui-travel = Podróż { $to }
ui-travel-free = Darmowa Podróż { $to }
ui-tax = Podatek: +{ name-coin }
ui-purchase = { $tiles } { told-price }
ui-fulfil = Zrealizuj { $cards }: +{ $gain } 🔶{ $amber ->
        [0] { "" }
       *[other] , wydasz { $amber } 🔶
    }
ui-paid = zapłata: { $tiles }{ $amber ->
        [0] { "" }
        [one] { " " }(tracisz { $amber } bursztyn)
        [few] { " " }(tracisz { $amber } bursztyny)
       *[many] { " " }(tracisz { $amber } bursztynów)
    }
ui-swap-pair = { $first } (pole { $low }) ⇄ { $second } (pole { $high })
ui-undo = Cofnij
ui-end-turn = Koniec tury
ui-hint = Podpowiedź
ui-open-fulfil = Zrealizuj inne…
ui-open-pay = Zapłać inaczej…
ui-open-discard = Odrzuć…
ui-open-swap = Zamień…
ui-open-buy = Kup kilka…
ui-choose-discard = Kontrakty do odrzucenia
ui-choose-fulfil = Zrealizuj z najlepszą zapłatą
ui-choose-own-payment = Zrealizuj i wybierz zapłatę
ui-choose-payment = Zapłata za kontrakt { $card }
ui-choose-swap = Żetony do zamiany
ui-choose-buy = Żetony do kupienia
ui-best-payments = Najlepsze zapłaty
ui-more-payments = Więcej zapłat

## Wskazówki, każda raz, w pierwszej grze danej osoby

tip-start = Wygrywa, kto ma najwięcej 🔶 bursztynu. Kupuj towary ze swoich kontraktów i realizuj kontrakty. Gospoda jest na razie zamknięta, więc zacznij od **Podróży**.
tip-market = Kupuj to, czego brakuje do kontraktów: najtańsze pole jest za darmo. Brak monet? **Podatek** daje jedną.
tip-storm = ⛈️ Burzy nie można kupić. Przesuwa się na tanie pola i tam zostaje, więc droga powrotna kosztuje więcej.
tip-payable = Możesz już **zrealizować** kontrakt, w dowolnym miejscu. Dostaniesz bursztyn, monety i nową kartę.
tip-bay = To koniec traktu. Stąd **Podróż** prowadzi z powrotem do Gospody.
tip-home = Jesteś z powrotem, więc Gospoda sprzeda ci bursztyn. Zakup jej ostatniego żetonu kończy grę.
ui-tips-off = Dość wskazówek
ui-tips-are-off = Wskazówki są wyłączone. Przywrócisz je przez /{ cmd-settings.name }.

## Oglądanie

ui-choose-topic = Więcej zasad
ui-log-round = { $round ->
        [0] { "**" }Przywileje**
       *[other] { "**" }Runda { $round }**
    }
ui-log-empty = Nie rozegrano jeszcze żadnej tury.
ui-exported = Zapis gry. `trakty replay { $file }` sprawdza każdą turę i tasowanie.
ui-no-attach = Brakuje mi tu uprawnienia **Załączanie plików** (Attach Files), więc nie ma obrazków. Może je nadać moderator.
ui-no-picture = Tym razem nie udało się pokazać obrazka.
ui-dms-closed = ℹ️ Nie mogę wysyłać ci prywatnych wiadomości. Nic od nich nie zależy: **Moja ręka** zawsze pokaże twoje kontrakty.
ui-which-game = O którą grę chodzi?
ui-choose-game = Wybierz grę
ui-all-games = Wszystkie moje gry

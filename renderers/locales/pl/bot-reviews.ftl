## Analiza i powtórka zakończonej gry

cmd-review = Zobacz, co zdecydowało o wyniku ostatniej zakończonej gry
    .name = analiza

ui-review = Analiza
ui-replay = Powtórka
ui-review-chart = Wykres
ui-review-steps = Tura po turze
ui-review-costliest = Najgorsza tura
ui-review-share = Udostępnij
ui-review-refresh = Odśwież
ui-review-jump = Tura { $turn } z { $turns } · przejdź do…
ui-review-first = Pierwsza tura
ui-review-last = Ostatnia tura
ui-review-answer = Pokaż odpowiedź
ui-play-on-from = Graj od tej tury
ui-retry = Spróbuj znów
ui-retry-name = Ponowna próba · { $round }
ui-retry-goal = 🔁 **Znajdź lepszą turę.**
ui-retry-passed = { "**" }Brawo: to tura równie dobra jak najlepsza.**
ui-retry-missed = { "**" }Jeszcze nie.**
ui-retry-next = Dalej: { $round }

ui-review-working = Przeglądam grę, tura po turze…
ui-review-waiting = Analiza czeka, aż komputerowi kupcy będą gotowi…
refusal-review-slow = Analiza trwa długo, ale praca idzie dalej. Poproś o nią ponownie za jakiś czas.

ui-review-your-costly = { $rank ->
        [1] Twoja najgorsza tura
        [2] Twoja druga najgorsza tura
       *[3] Twoja trzecia najgorsza tura
    }
ui-review-no-mistakes = W twojej grze nie było prawdziwych błędów.
ui-review-only-slips = W twojej grze nie było prawdziwych błędów, tylko niedokładności.
ui-review-no-turns = Żadna tura tej gry nie była zagrana przez ciebie.
ui-review-whole-game = Całość: { $play }.
ui-review-as-seen = Ocena tylko z tego, co gracz widział.
ui-review-explained = Dokładność: 0% to bezczynność, 100% to ideał. Szczęście: wpływ losowań.
ui-review-uneven =
    .first-seat = Start nie jest równy, bo osoba, która zaczyna, ma przewagę.
    .privileges = Nierówny start to skutek przywilejów.
    .head-start = Nawet z forami rozdane karty nie są równe.
ui-review-turning = Punkty zwrotne
ui-review-swing = Punkt zwrotny: { $swing }
ui-review-replay = Cała gra w { $rounds ->
        [one] { $rounds } rundzie
       *[other] { $rounds } rundach
    }

ui-review-shared = Udostępniono na kanale { $channel }.
ui-review-shared-before = To już zostało udostępnione na kanale { $channel }.
post-review-shared = { $player } udostępnia to z gry { $game }.

refusal-review-unfinished = Analiza i powtórka wymagają zakończonej gry, a ta nią nie jest.
refusal-review-no-game = Tutaj nie zakończono jeszcze żadnej gry. </game history> pokazuje twoje gry z innych kanałów.
refusal-review-none-of-yours = Nie masz jeszcze zakończonej gry.
refusal-review-failed = Nie udało się teraz przygotować analizy. Spróbuj ponownie za chwilę.
refusal-review-not-yours = Gracz może udostępnić wykres, powtórkę i własne tury.

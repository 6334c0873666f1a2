## Zagadka dnia. Cel, werdykt i uwaga zajmują na telefonie po jednej linii.

cmd-puzzle = Zagadka dnia: znajdź najlepszą turę
    .name = zagadka
ui-puzzle = Zagadka
ui-puzzle-name = Zagadka dnia
ui-puzzle-goal = 🧩 **Znajdź najlepszą turę.** Poziom { $level }/7
ui-puzzle-one-try = Masz jedną próbę.
ui-puzzle-board = { "**" }Cała plansza.**
ui-puzzle-another-day = 🕛 Nowy dzień, więc nowa zagadka.
ui-puzzle-tried-before-erasure = ☝️ Twoja próba w tej zagadce odbyła się jeszcze przed usunięciem danych.
ui-puzzle-tried = ☝️ Liczy się tylko ta pierwsza próba.
ui-puzzle-solved = ✅ **Rozwiązana!** 🔥 Seria: { $n ->
        [one] 1 dzień
       *[other] { $n } dni
    }
ui-puzzle-missed = ❌ **Nie tym razem.**
    .streak = ❌ **Nie tym razem.** Koniec serii ({ $n }).
ui-puzzle-turn =
    .best = { "**" }Najlepsza:** { $turn }
    .yours = { "**" }Twoja:** { $turn }
    .tempting = { "**" }Kusząca, lecz gorsza:** { $turn }
ui-another-puzzle = Kolejna zagadka
ui-practice-name = Zagadka treningowa
ui-practice-solved = ✅ **Rozwiązana!** Łącznie: { $n }.
ui-practice-tried = ☝️ Liczy się tylko pierwsza próba w tej zagadce.
ui-practice-none-left = 🏁 Wszystkie zagadki treningowe już za tobą. Nowa zagadka dnia pojawia się o północy.
ui-puzzle-next = Następna zagadka: { $when }.
ui-puzzle-share-elsewhere = Aby udostępnić wynik, wpisz </puzzle> na serwerze.
ui-puzzle-shared = 📣 Udostępniono tu, bez odpowiedzi.
post-puzzle =
    🧩 **Zagadka dnia**, poziom { $level }/7
    -# { $date }
refusal-no-puzzle-result = Nie mam twojego wyniku z tej zagadki.
refusal-puzzle-shared-before = Ten wynik został już udostępniony.

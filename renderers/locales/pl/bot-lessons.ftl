## Lekcje. Cel zajmuje na telefonie jedną linię, a `.how` dwie.

ui-lessons = Lekcje
ui-lesson-list =
    ### Naucz się grać
    Pięć lekcji, każda na jedną turę.
ui-next-lesson = Następna lekcja
ui-first-game = Graj z łatwym komputerem
ui-lesson-name = 🎓 Lekcja { $number }
ui-lesson-missed = ❌ { $deeds } To nie prowadzi do celu, więc tura zaczyna się od nowa.
lesson-travel = Kup 2 🍯 miody.
    .title = Podróż i zakup
    .how = Grasz jako 🐫. Wygrywa, kto ma najwięcej 🔶. Tura to dwie akcje: **Podróż**, potem 🍯.
    .try = Naciśnij raz **Podróż**, a potem 🍯×2.
    .done = Ptaszki oznaczają, że masz wszystko do kontraktu. Każdy targ sprzedaje cztery żetony, a ceny widać nad nimi.
lesson-contracts = Zrealizuj kontrakt.
    .title = Kontrakty
    .how = Puste kółka to brakujące 2 🌰. Kup żeton ze znakiem 📜 i naciśnij **Realizuj**.
    .try = Naciśnij najpierw 🌰×2, a potem **Realizuj**.
    .done = Dostajesz 3 🔶 i 3 🪙. W grze masz trzy kontrakty, a nowe dobierasz po akcji Realizuj albo **Odrzuć**.
lesson-gems = Zbierz towary do kontraktu.
    .title = Kamienie, monety i Podatek
    .how = Brak tu 🪵, ale 💎 zastąpi każdy towar. **Podatek** daje monetę.
    .try = Żeton 💎 kosztuje 3 monety, a masz 2. Naciśnij **Podatek**, a potem 💎×2.
    .done = Podwójny kamień szlachetny zastąpi 2 drewna. Za kontrakty płacisz całymi żetonami, bez reszty.
lesson-storms = Kup 2 🧶 tkaniny.
    .title = Burze i Zatoka
    .how = ⛈️ Burzy nie kupisz. Tu trakt się kończy: **Podróż** to już powrót.
    .try = Tutaj 🧶 kosztuje 3 monety, a na następnym targu 1. Naciśnij **Podróż**, a potem 🧶×2.
    .done = Po zakupie żetony zsuwają się na tańsze pola. Burze też, i nigdy nie znikają, więc droga powrotna kosztuje więcej.
lesson-inn = Wygraj w tej turze.
    .title = Gospoda i koniec gry
    .how = Jesteś w Gospodzie, która ma jeszcze 1 żeton. Jego zakup od razu kończy grę.
    .try = Na koniec musisz mieć więcej 🔶 niż rywal. Najpierw **Realizuj**, a potem kup 🔶×3.
    .done = Wygrywasz 13 do 12! Gospoda sprzedaje tylko tym, którzy wrócili, a jej ostatni żeton kończy grę. **Znasz już zasady.**

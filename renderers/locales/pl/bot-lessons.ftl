## Lekcje. Cel zajmuje na telefonie jedną linię, a `.how` dwie.

ui-lessons = Lekcje
ui-lesson-list =
    ### Naucz się grać
    Pięć lekcji, każda na jedną turę.
ui-next-lesson = Następna lekcja
ui-first-game = Graj z łatwym komputerem
ui-lesson-again = Spróbuj znowu.
lesson-travel = Kup 2 🍯 miody.
    .title = Podróż i zakup
    .how = Tura to dwie akcje. Naciśnij **Podróż**, a na targu 🍯.
    .done = Twój kontrakt jest gotowy. Na trakcie jest siedem targów, a na każdym żetony kosztują 0, 1, 2 i 3 monety.
lesson-contracts = Zrealizuj kontrakt.
    .title = Kontrakty
    .how = Brakuje 2 🌰 orzechów. Kup je i naciśnij **Realizuj**.
    .done = +3 🔶 i +3 🪙. **Wygrywa, kto ma najwięcej 🔶 bursztynu.** W grze masz trzy kontrakty, a nowe dobierasz po akcji Realizuj albo **Odrzuć**.
lesson-gems = Zbierz towary do kontraktu.
    .title = Kamienie, monety i Podatek
    .how = Brak tu 🪵, ale 💎 zastąpi każdy towar. **Podatek** daje monetę.
    .done = Podwójny kamień szlachetny zastąpi 2 drewna. Za kontrakty płacisz całymi żetonami, bez reszty.
lesson-storms = Kup 2 🧶 tkaniny.
    .title = Burze i Zatoka
    .how = ⛈️ Burzy nie kupisz. Tu trakt się kończy: **Podróż** to już powrót.
    .done = Po zakupie żetony zsuwają się na tańsze pola. Burze też, i nigdy nie znikają, więc droga powrotna kosztuje więcej.
lesson-inn = Wygraj w tej turze.
    .title = Gospoda i koniec gry
    .how = Jesteś w Gospodzie. Zakup jej ostatniego 🔶 od razu kończy grę.
    .done = Wygrywasz 13 do 12! Gospoda sprzedaje tylko tym, którzy wrócili, a jej ostatni żeton kończy grę. **Znasz już zasady.**

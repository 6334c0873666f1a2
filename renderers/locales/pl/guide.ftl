## Zasady, po stronie na temat. Każda musi mieścić się w 680 pikselach na telefonie.

guide-overview =
    Jedziesz z Gospody do Zatoki Północnej i z powrotem. W turze masz **dwie akcje**. Kupujesz towary i oddajesz je za kontrakty.
    Grę kończy zakup ostatniego bursztynu z Gospody. **Wygrywa, kto ma najwięcej 🔶 bursztynu.**
    .title = Gra w minutę
    .alt = Jak grać. Jedziesz z Gospody do Zatoki Północnej i z powrotem. W turze masz dwie akcje: Podróż, Zakup, Podatek, Realizacja lub Odrzucenie. Kupujesz towary i oddajesz je za kontrakty, które dają bursztyn i monety. Gra kończy się po zakupie ostatniego bursztynu z Gospody, a wygrywa ten, kto ma go najwięcej.

    W turze wykonujesz **dwie akcje** (mogą być takie same):
    - **Podróż** o jedno miejsce dalej.
    - **Zakup** żetonu tam, gdzie stoisz, za 0–3 🪙.
    - **Podatek**: bierzesz 1 🪙.
    - **Realizacja** kontraktów: oddajesz towary, dostajesz 🔶 i 🪙.
    - **Odrzucenie** kontraktów, by dobrać nowe.

    Po powrocie możesz kupować bursztyn w Gospodzie. **Zakup jej ostatniego żetonu kończy grę.**
    .title = Gra w minutę
guide-actions =
    Wykonujesz dokładnie **dwie**, choćby te same. Do końca tury możesz je cofać.
    - **Podróż** o jedno miejsce. Wyprawa ma 14 kroków i nie można zawrócić wcześniej. Nikt cię nie blokuje.
    - **Zakup** żetonu tam, gdzie stoisz.
    - **Podatek**: bierzesz 1 monetę.
    - **Realizacja** dowolnej liczby kontraktów, gdziekolwiek jesteś.
    - **Odrzucenie** dowolnej ich liczby.
    Potem dobierasz do 3 kontraktów.
    .title = Akcje
    .alt = Pięć akcji: Podróż, Zakup, Podatek, Realizacja i Odrzucenie.

    - **Podróż**: jedziesz o jedno miejsce w stronę Zatoki Północnej, a stamtąd z powrotem do Gospody. Wyprawa ma 14 kroków i nie można zawrócić wcześniej. Kupcy nie blokują się nawzajem.
    - **Zakup**: bierzesz jeden żeton z miejsca, w którym stoisz, i płacisz cenę jego pola.
    - **Podatek**: bierzesz 1 monetę.
    - **Realizacja**: realizujesz jeden lub więcej kontraktów, w dowolnym miejscu.
    - **Odrzucenie**: pozbywasz się jednego lub więcej kontraktów.

    Na koniec tury dobierasz do 3 kontraktów, a targi, na których były zakupy, są uzupełniane.
    .title = Akcje
guide-markets =
    Każdy z siedmiu targów ma cztery pola w cenie **0, 1, 2 i 3** monet.
    🍯 Miód, 🌰 orzechy, 🪵 drewno i 🧶 tkaniny to **towary**; żeton ma od 1 do 3 symboli.
    💎 **Kamień szlachetny** zastępuje dowolny towar. Oba symbole podwójnego kamienia zastępują ten sam.
    🔶 **Bursztyn** to punkty.
    .title = Targi
    .alt = Targ: 1 miód za darmo, 2 drewna za 1 monetę, kamień szlachetny za 2 i bursztyn za 3.

    🍯 Miód, 🌰 orzechy, 🪵 drewno i 🧶 tkaniny to **towary**; żeton ma od 1 do 3 symboli.
    💎 **Kamień szlachetny** zastępuje dowolny towar. Oba symbole podwójnego kamienia zastępują ten sam.
    🔶 **Bursztyn** to punkty.
    ⛈️ **Burzy** nie można kupić i nigdy nie znika.

    Po twojej turze żetony na targu, na którym były zakupy, przesuwają się na tańsze pola, a najdroższe zapełniają się nowymi z worka. Burze też się przesuwają, więc blokują tanie pola i droga powrotna kosztuje więcej. Gdy worek się opróżni, pola zostają puste.
    .title = Targi i burze
guide-contracts =
    Masz 3 tajne kontrakty. Realizacja od razu daje monety, a bursztyn wlicza się do wyniku. Są trzy rodzaje wymagań:
    - **Wskazane towary**: co najmniej tyle symboli każdego. Kamienie uzupełniają braki.
    - **Dowolne towary**: symbole towarów lub kamieni, jakiekolwiek. Bursztyn nie jest towarem.
    - **Dowolne żetony**. Wydany tak bursztyn przepada.
    .title = Kontrakty
    .alt = Za 2 miody i 2 orzechy dostajesz 3 bursztyny i 3 monety.

    Za każdy kontrakt płacisz osobno, **całymi żetonami i bez reszty**: 2 miody + 2 orzechy + 3 tkaniny opłacają „6 dowolnych towarów”, a siódmy symbol przepada.

    Jedną akcją można zrealizować kilka kontraktów. Bot proponuje najlepszą zapłatę, ale możesz wybrać inną.
    .title = Kontrakty
guide-end =
    Gospoda sprzedaje siedem żetonów bursztynu tylko tym, którzy **wrócili z wyprawy**. Żetony zsuwają się na tańsze pola, a nowych nie przybywa.
    Gra kończy się **w chwili zakupu ostatniego**, gdziekolwiek są pozostali.
    Liczy się bursztyn ze zrealizowanych kontraktów, żetonów i rozkazów. Remis rozstrzyga liczba monet, potem żetonów. Jeśli i to nie wystarczy, zwycięstwo jest wspólne.
    .title = Koniec gry i punktacja
    .alt = Żetony bursztynu w Gospodzie, o wartości 1, 1, 1, 1, 2, 2 i 3, na polach w cenie od 1 do 7.

    Gra kończy się **w chwili zakupu ostatniego żetonu z Gospody**, bez względu na to, gdzie są pozostali.

    Twój wynik to bursztyn ze zrealizowanych kontraktów, z posiadanych żetonów i z rozkazów. Remis rozstrzyga liczba monet, a potem liczba żetonów. Jeśli i to nie wystarczy, zwycięstwo jest wspólne.
    .title = Koniec gry i punktacja
guide-privileges =
    Wariant „Przywileje Władcy Prapuszczy”. Osiem przywilejów leży w losowym rzędzie. Od ostatniego gracza do pierwszego każdy bierze jeden z trzech pierwszych i zachowuje go do końca gry.
    .title = Przywileje
guide-decrees =
    Wariant „Rozkazy Władcy Prapuszczy”. Na stole leżą trzy rozkazy, a przy pięciu lub sześciu osobach cztery. Każdy przypada temu, kto pierwszy spełni warunek w swojej turze. Bot przyznaje go sam i nie kosztuje to akcji.
    .title = Rozkazy
guide-board =
    - Górny pas prowadzi do zatoki, dolny z powrotem. Pod miejscem jest jego targ.
    - **2×3** to trzy żetony po 2 symbole.
    - **Gwiazdka** to nowość, **złoty szyld** świeży handel, **kropki** podróż.
    - Kupiec ma bursztyn 🔶, monety 🪙, kontrakty na ręce 📜 i zrealizowane ✅. Teraz gra ten w jasnej ramce.
    </board> pokaże to także jako tekst.
    .title = Jak czytać planszę
    .alt = Cała plansza: trakt, pod każdym miejscem kolumna czterech żetonów, a niżej ramka każdego kupca.

    </board> pokazuje to wszystko także jako tekst.
    .title = Jak czytać planszę
guide-about =
    _Trakty i Kontrakty_ to gra Reinera Knizii wydana przez MUDUKO, a po angielsku jako *Whale Riders* przez Grail Games. Ten bot to nieoficjalna wersja fanowska.

    Ikony: Twemoji, Twitter i inni autorzy (CC BY 4.0). Krój pisma: Fira Sans (OFL).
    .title = O tej wersji
guide-storms =
    Po twojej turze żetony na targu, na którym były zakupy, **przesuwają się** na tańsze pola. Najdroższe zapełniają się z worka, dopóki nie jest pusty.
    ⛈️ **Burzy** nie można kupić i nigdy nie znika. Burze też się przesuwają, więc blokują tanie pola i droga powrotna kosztuje więcej.
    .title = Nowe żetony i burze
    .alt = Darmowy żeton został kupiony. Na jego pole wsuwa się burza, za nią pozostałe żetony, a najdroższe pole zajmuje nowy.
guide-paying =
    Za każdy kontrakt płacisz osobno, **całymi żetonami i bez reszty**. Te trzy żetony opłacają „6 dowolnych towarów”, a siódmy symbol przepada.
    Jedną akcją można zrealizować kilka kontraktów. Bot proponuje najlepszą zapłatę, ale możesz wybrać inną.
    .title = Zapłata
    .alt = Żetony z 2 miodami, 2 orzechami i 3 tkaninami opłacają kontrakt na 6 dowolnych towarów.
guide-panel =
    Od góry: wyścig (🏆 to wynik), trzy targi, twoje kontrakty i zapasy.
    - **Złota ramka** to miejsce, w którym stoisz. Nad żetonem widać przycisk, który go kupuje.
    - **Ciemny numer** na żetonie to kontrakt, do którego się przyda.
    .title = Jak czytać swoją turę
    .alt = Obrazek tury: trakt i wyniki, trzy targi pod cenami, trzy ponumerowane kontrakty oraz twoje monety i żetony.

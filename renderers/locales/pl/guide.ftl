## Zasady, po stronie na temat. Strona musi mieć mniej niż 1800 znaków.

guide-overview =
    Prowadzisz kupiecką wyprawę z Gospody do Zatoki Północnej i z powrotem. **Wygrywa, kto ma najwięcej 🔶 bursztynu.**

    W turze wykonujesz **dwie akcje** (mogą być takie same):
    - **Podróż** o jedno miejsce dalej.
    - **Zakup** żetonu tam, gdzie stoisz, za 0–3 🪙.
    - **Podatek**: bierzesz 1 🪙.
    - **Realizacja** kontraktów: oddajesz towary, dostajesz 🔶 i 🪙.
    - **Odrzucenie** kontraktów, by dobrać nowe.

    Po powrocie możesz kupować bursztyn w Gospodzie. **Zakup jej ostatniego żetonu kończy grę.**
    .title = Gra w minutę
guide-actions =
    Tura to dokładnie **dwie akcje**. Dopóki jej nie zakończysz, widzisz ją tylko ty i możesz wszystko cofnąć.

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
    ⛈️ **Burzy** nie można kupić i nigdy nie znika.

    Po twojej turze żetony na targu, na którym były zakupy, przesuwają się na tańsze pola, a najdroższe zapełniają się nowymi z worka. Burze też się przesuwają, więc blokują tanie pola i droga powrotna kosztuje więcej. Gdy worek się opróżni, pola zostają puste.
    .title = Targi i burze
guide-contracts =
    Masz na ręce 3 tajne kontrakty. Za realizację od razu dostajesz monety, a bursztyn z kontraktu wlicza się do wyniku. Kontrakt ma jeden z trzech rodzajów wymagań:
    - **Wskazane towary**: co najmniej tyle symboli każdego z nich. Kamienie szlachetne uzupełniają braki.
    - **Dowolne towary**: tyle symboli towarów lub kamieni, w dowolnym zestawieniu. Bursztyn nie jest towarem.
    - **Dowolne żetony**: tyle żetonów dowolnego rodzaju. Wydany tak bursztyn przepada.

    Za każdy kontrakt płacisz osobno, **całymi żetonami i bez reszty**: 2 miody + 2 orzechy + 3 tkaniny opłacają „6 dowolnych towarów”, a siódmy symbol przepada.

    Jedną akcją można zrealizować kilka kontraktów. Bot proponuje najlepszą zapłatę, ale możesz wybrać inną.
    .title = Kontrakty
guide-end =
    W Gospodzie leży siedem żetonów bursztynu o wartości 1, 1, 1, 1, 2, 2 i 3, na polach w cenie od 1 do 7. Kupować mogą tylko kupcy, którzy **wrócili z wyprawy**. Po turze rząd przesuwa się na tańsze pola i nigdy nie jest uzupełniany.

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
    - **Obrazek twojej tury** pokazuje wyścig (🏆 to wynik), ten targ i dwa następne oraz twoje kontrakty i żetony. **Zielony znaczek** wyróżnia żeton, który przybliża do realizacji kontraktu. Przyciskami z ceną (2¢) kupujesz żetony tam, gdzie stoisz.
    - **Trakt** ma dwa pasy: górny prowadzi do zatoki, dolny z powrotem.
    - **Targ** to kolumna pod danym miejscem. Moneta obok rzędu to jego cena.
    - **Liczba na żetonie** to liczba symboli. Żeton z bursztynem jest ciemny i ma po jednym 🔶 na każdy punkt. W dużych zapasach 2×3 oznacza trzy żetony po 2 symbole.
    - **Gwiazdka** oznacza nowość, **złoty szyld** targ, na którym ktoś właśnie handlował, a **kropki** ostatnią podróż kupca.
    - **Ramka kupca** pokazuje bursztyn 🔶, monety 🪙, kontrakty na ręce 📜 i zrealizowane ✅ oraz żetony. Jasna ramka ze strzałką wskazuje, kto teraz gra.

    </board> pokazuje to wszystko także jako tekst.
    .title = Jak czytać planszę
guide-about =
    _Trakty i Kontrakty_ to gra Reinera Knizii wydana przez MUDUKO, a po angielsku jako *Whale Riders* przez Grail Games. Ten bot to nieoficjalna wersja fanowska.

    Ikony: Twemoji, Twitter i inni autorzy (CC BY 4.0). Krój pisma: Fira Sans (OFL).
    .title = O tej wersji
guide-alt = Jak grać. Jedziesz z Gospody do Zatoki Północnej i z powrotem. W turze masz dwie akcje: Podróż, Zakup, Podatek, Realizacja lub Odrzucenie. Kupujesz towary i oddajesz je za kontrakty, które dają bursztyn i monety. Gra kończy się po zakupie ostatniego bursztynu z Gospody, a wygrywa ten, kto ma go najwięcej.

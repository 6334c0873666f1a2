## Zasady, po stronie na temat. Każda musi mieścić się w 680 pikselach na telefonie.

guide-overview =
    Jedziesz z Gospody do Zatoki Północnej i z powrotem. W turze masz **dwie akcje**. Kupujesz towary i oddajesz je za kontrakty.
    Grę kończy zakup ostatniego bursztynu z Gospody. **Wygrywa, kto ma najwięcej 🔶 bursztynu.**
    .title = Gra w minutę
    .alt = Jak grać. Jedziesz z Gospody do Zatoki Północnej i z powrotem. W turze masz dwie akcje: Podróż, Zakup, Podatek, Realizacja lub Odrzucenie. Kupujesz towary i oddajesz je za kontrakty, które dają bursztyn i monety. Gra kończy się po zakupie ostatniego bursztynu z Gospody, a wygrywa ten, kto ma go najwięcej.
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
guide-markets =
    Każdy z siedmiu targów ma cztery pola w cenie **0, 1, 2 i 3** monet.
    🍯 Miód, 🌰 orzechy, 🪵 drewno i 🧶 tkaniny to **towary**; żeton ma od 1 do 3 symboli.
    💎 **Kamień szlachetny** zastępuje dowolny towar. Oba symbole podwójnego kamienia zastępują ten sam.
    🔶 **Bursztyn** to punkty.
    .title = Targi
    .alt = Targ: 1 miód za darmo, 2 drewna za 1 monetę, kamień szlachetny za 2 i bursztyn za 3.
guide-storms =
    Po twojej turze żetony na targu, na którym były zakupy, **przesuwają się** na tańsze pola. Najdroższe zapełniają się z worka, dopóki nie jest pusty.
    ⛈️ **Burzy** nie można kupić i nigdy nie znika. Burze też się przesuwają, więc blokują tanie pola i droga powrotna kosztuje więcej.
    .title = Nowe żetony i burze
    .alt = Darmowy żeton został kupiony. Na jego pole wsuwa się burza, za nią pozostałe żetony, a najdroższe pole zajmuje nowy.
guide-contracts =
    Masz 3 tajne kontrakty. Realizacja od razu daje monety, a bursztyn wlicza się do wyniku. Są trzy rodzaje wymagań:
    - **Wskazane towary**: co najmniej tyle symboli każdego. Kamienie uzupełniają braki.
    - **Dowolne towary**: symbole towarów lub kamieni, jakiekolwiek. Bursztyn nie jest towarem.
    - **Dowolne żetony**. Wydany tak bursztyn przepada.
    .title = Kontrakty
    .alt = Za 2 miody i 2 orzechy dostajesz 3 bursztyny i 3 monety.
guide-paying =
    Za każdy kontrakt płacisz osobno, **całymi żetonami i bez reszty**. Te trzy żetony opłacają „6 dowolnych towarów”, a siódmy symbol przepada.
    Jedną akcją można zrealizować kilka kontraktów. Bot proponuje najlepszą zapłatę, ale możesz wybrać inną.
    .title = Zapłata
    .alt = Żetony z 2 miodami, 2 orzechami i 3 tkaninami opłacają kontrakt na 6 dowolnych towarów.
guide-end =
    Gospoda sprzedaje siedem żetonów bursztynu tylko tym, którzy **wrócili z wyprawy**. Żetony zsuwają się na tańsze pola, a nowych nie przybywa.
    Gra kończy się **w chwili zakupu ostatniego**, gdziekolwiek są pozostali.
    Liczy się bursztyn ze zrealizowanych kontraktów, żetonów i rozkazów. Remis rozstrzyga liczba monet, potem żetonów. Jeśli i to nie wystarczy, zwycięstwo jest wspólne.
    .title = Koniec gry i punktacja
    .alt = Żetony bursztynu w Gospodzie, o wartości 1, 1, 1, 1, 2, 2 i 3, na polach w cenie od 1 do 7.
guide-privileges =
    Wariant. Przywileje leżą w losowym rzędzie. Od ostatniego gracza do pierwszego każdy bierze na całą grę jeden z trzech pierwszych.
    .title = Przywileje
guide-decrees =
    Wariant „Rozkazy Władcy Prapuszczy”. Na stole leżą trzy rozkazy, a przy pięciu lub sześciu osobach cztery. Każdy przypada temu, kto pierwszy spełni warunek w swojej turze. Bot przyznaje go sam i nie kosztuje to akcji.
    .title = Rozkazy
guide-head-start =
    Nasza zasada domowa, wyłączona, dopóki stół jej nie wybierze. Najczęściej wygrywa osoba, która zaczyna, więc pozostałe dostają bursztyn na start. Liczy się on do wyniku, ale nie da się go wydać. W kolejności tur:
    .title = Fory
    .row = - { $players } graczy: **{ $amounts }**
    .privileges = Z przywilejami przewagę ma ostatnia osoba:
guide-panel =
    Od góry: trakt i wyniki, trzy targi, twoje kontrakty i zapasy.
    - **Tutaj** stoisz. Górne przyciski kupują te żetony, a ceny są nad nimi.
    - W kontrakcie **kółko z ptaszkiem** już masz, a **pustego** ci brakuje.
    - **📜 przy żetonie** oznacza, że dopełnia on kontrakt.
    .title = Jak czytać swoją turę
    .alt = Obrazek tury: trakt i wyniki, trzy targi pod cenami, trzy ponumerowane kontrakty oraz twoje monety i żetony.
guide-board =
    - Górny pas prowadzi do zatoki, dolny z powrotem. Pod miejscem jest jego targ.
    - Duże zapasy są zsumowane: **🍯×9** to razem 9 miodów.
    - **Gwiazdka** to nowość, **złoty szyld** świeży handel, **kropki** podróż.
    - Kupiec ma bursztyn 🔶, monety 🪙, kontrakty na ręce 📜 i zrealizowane ✅. Teraz gra ten w jasnej ramce.
    </board> pokaże to także jako tekst.
    .title = Jak czytać planszę
    .alt = Cała plansza: trakt, pod każdym miejscem kolumna czterech żetonów, a niżej ramka każdego kupca.
guide-about =
    _Trakty i Kontrakty_ to gra Reinera Knizii wydana przez MUDUKO, a po angielsku jako *Whale Riders* przez Grail Games. Ten bot to nieoficjalna wersja fanowska.

    Ikony: Twemoji, Twitter i inni autorzy (CC BY 4.0). Krój pisma: Fira Sans (OFL).
    .title = O tej wersji

## Ustawienia

# Nazwa tego języka w nim samym.
ui-language = Polski
ui-saved = ✅ Zapisano.
ui-settings =
    ### Twoje ustawienia
    Strefa czasowa: { $zone }
    Godziny ciszy: { $quiet }
ui-no-zone = nieustawiona, czyli UTC
ui-set-zone = Ustaw strefę czasową
ui-offer-zone = Ustaw strefę czasową, a nocą będę cicho i zatrzymam twój zegar.
ui-which-zone = Która godzina jest u ciebie? Inne miejsca znajdziesz w </settings>.
ui-choose-zone = Wybierz strefę czasową

## Urlop

ui-wait-for-me = Czekajcie na mnie
ui-computer-for-me = Do mojego powrotu gra komputer
ui-not-away = Nie masz urlopu. Podaj w </away> datę, najwyżej { $days } dni naprzód, a twoje stoły ją zobaczą.
ui-away = Masz urlop do { $date }. Twoje stoły czekają, a zegary stoją.
ui-away-covered = Masz urlop do { $date }. Do tego czasu gra za ciebie komputer.
ui-away-parked = Masz urlop do { $date }. Nikt inny nie gra, więc twoje gry czekają na ciebie.
ui-away-some-parked = Przy tych stołach nikt inny nie gra, więc czekają na ciebie: { $tables }
ui-away-too-long = ⚠️ Te gry poczekają na ciebie tylko tyle, a potem twój zegar znów ruszy: { $tables }
ui-back-now = Już jestem
ui-welcome-back = Witaj z powrotem.

## Prywatność

ui-privacy =
    { "**" }Jakie twoje dane przechowuje ten bot**
    - Twój identyfikator Discorda, nazwę wyświetlaną przy każdym stole, a w ligach także nazwę użytkownika.
    - Twoje gry: serwer, kanał, tury, plany, analizy i wyniki.
    - Twoje punkty rankingowe, ligi i zaproszenia oraz stoły i ligi, z których cię usunięto.
    - Twoją pierwszą próbę w każdej zagadce dnia, a więc i twoją serię.
    - Twoje ustawienia, zaliczone lekcje, ostatnio otwarte panele, serwery, o których nowych stołach chcesz wiedzieć, język Discorda oraz to, czy i gdzie mogę pisać do ciebie prywatnie.

    Gry serwera znikają { $grace } dni po usunięciu z niego bota. Bot nie czyta cudzych wiadomości.

    Usunięte dane znikają też z kopii zapasowych. Zostaje kod bez twojej nazwy, dzięki któremu dane nie wrócą, a zasady trwającej gry, sezonu lub zagadki nadal cię obowiązują.
ui-download = Pobierz moje dane
ui-your-data = Twoje dane. Z niezakończonej gry jest tu tylko to, co widać z twojego miejsca.
ui-erase = Usuń moje dane
ui-ask-erase = Usunąć twoje ustawienia, statystyki, serię zagadek i własne gry z komputerem, a także twoją nazwę ze wszystkich gier? Opuścisz trwające gry i ligi. Tego nie da się cofnąć.
ui-erased = Twoje dane zostały usunięte. Wiadomości, które już są w Discordzie, tam zostają.

## Ustawienia

refusal-bad-quiet-hours = „{ $text }” to nie zakres godzin. Napisz na przykład 23-8 albo 22:30-07:00.
refusal-quiet-too-long = Cisza może trwać najwyżej { $hours } godzin, bo zatrzymuje twój zegar.

## Limity

refusal-daily-limit =
    .tables = Dzienny limit otwieranych stołów to { $most }. Spróbuj ponownie { $when }.
    .solo = Dzienny limit nowych gier z komputerem to { $most }. Spróbuj ponownie { $when }.
    .leagues = Dzienny limit otwieranych lig to { $most }. Spróbuj ponownie { $when }.
    .invitations = Dzienny limit zaproszeń to { $most }. Spróbuj ponownie { $when }.
    .invitations-of-one = Dzienny limit zaproszeń dla tej samej osoby lub roli to { $most }. Spróbuj ponownie { $when }.
    .announcements = Wstrzymania, przenosiny, powroty i zmiany warunków powiadamiają pozostałych, więc ich dzienny limit wynosi tu { $most }. Spróbuj ponownie { $when }.
    .holidays = Dzienny limit zmian urlopu to { $most }. Spróbuj ponownie { $when }.
    .box-files = Dzienny limit wysyłanych i pobieranych plików pudełka to { $most }. Spróbuj ponownie { $when }.
    .box-changes = Dzienny limit zmian pudełka to { $most }. Spróbuj ponownie { $when }.
    .shares = Dzienny limit udostępnień to { $most }. Spróbuj ponownie { $when }.
refusal-no-new-games = Nie można zacząć nowej gry, bo dysk tego bota by jej nie zachował. Trwające gry toczą się dalej. Poproś osobę, która prowadzi bota, o uruchomienie `trakty doctor`.

## Komendy

cmd-settings = Zobacz lub zmień swój język, godziny ciszy i przypomnienia
    .name = ustawienia
    .time_zone = Zacznij wpisywać miasto
    .time_zone-name = strefa_czasowa
    .quiet_hours = Kiedy ci nie przeszkadzać, na przykład 23-8, albo „wył.”
    .quiet_hours-name = godziny_ciszy
cmd-away = Daj znać przy swoich stołach, że nie ma cię do podanego dnia
    .name = urlop
    .until = Dzień powrotu
    .until-name = do
    .meanwhile = Co do tego czasu robią twoje stoły. Domyślnie czekają
    .meanwhile-name = tymczasem
cmd-privacy = Zobacz, pobierz lub usuń zapisane o tobie dane
    .name = prywatność
ui-ask-away = Mimo to ustawić urlop?
ui-away-anyway = Tak, ustaw urlop
ui-away-past-last-day = ⚠️ { $league }: kolejka kończy się { $date } i nie poczeka. Gry dokończą wtedy komputerowi kupcy, a miejsce, na którym nie rozegrasz większości tur, nie da punktów.
ui-away-before-round = ⚠️ { $league }: kolejka może się zacząć podczas twojego urlopu. Miejsce nie da punktów, jeśli komputer rozegra na nim co najmniej połowę tur.
ui-away-league-waits = ⚠️ { $league }: rywale i koniec kolejki poczekają na ciebie, ale limit w jednej grze to { $time }. Organizator się o tym dowie i może dojść do usunięcia cię z ligi, by mogła toczyć się dalej.
ui-away-league-computer = ⚠️ { $league }: miejsce nie da punktów, jeśli komputer rozegra na nim co najmniej połowę tur.
ui-set-quiet = Godziny ciszy
ui-which-quiet = Kiedy mam być cicho? W wolnych grach twój zegar wtedy stoi. Inne godziny ustawisz przez </settings>.
ui-open-privacy = Prywatność

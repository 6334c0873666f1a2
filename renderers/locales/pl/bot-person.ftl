## Ustawienia

# Nazwa tego języka w nim samym.
ui-language = Polski
ui-auto = Jak w Discordzie
ui-saved = ✅ Zapisano.
ui-settings =
    { "**" }Twoje ustawienia**
    - Język: { $language }
    - Strefa czasowa: { $zone }
    - Godziny ciszy: { $quiet }
    - Pierwsze przypomnienie: { $reminders }
    - Wskazówki w pierwszej grze: { $tips }
    - Kończenie gotowej tury po minucie: { $auto_end }
    - Prywatna wiadomość o turze: { $turn_dm }
    -# Aby coś zmienić, użyj /{ cmd-settings.name } z odpowiednią opcją.
ui-no-zone = nieustawiona, czyli UTC
ui-reminders-after = { $time } oczekiwania
ui-set-zone = Ustaw strefę czasową
ui-offer-zone = Ustaw strefę czasową, a nocą będę cicho i zatrzymam twój zegar.
ui-which-zone = Która godzina jest u ciebie? Inne miejsca znajdziesz w /{ cmd-settings.name }.
ui-choose-zone = Wybierz strefę czasową

## Urlop

ui-wait-for-me = Czekajcie na mnie
ui-computer-for-me = Do mojego powrotu gra komputer
ui-not-away = Nie masz urlopu. Podaj w /{ cmd-away.name } datę, najwyżej { $days } dni naprzód, a twoje stoły ją zobaczą.
ui-away = Masz urlop do { $date }. Twoje stoły czekają, a zegary stoją.
ui-away-covered = Masz urlop do { $date }. Do tego czasu gra za ciebie komputer.
ui-back-now = Już jestem
ui-welcome-back = Witaj z powrotem.

## Gry i statystyki

ui-your-games = { "**" }Twoje gry**
ui-history = { "**" }Zakończone gry:** z tego kanału oraz wszystkie twoje
ui-no-history = Ani na tym kanale, ani u ciebie nie ma jeszcze zakończonych gier.
ui-stats = { $person } na tym serwerze
ui-stats-everywhere = { $person } na wszystkich serwerach
ui-stats-people = - Z ludźmi: gry { $games }, zwycięstwa { $wins }, najlepszy wynik { $best }
ui-stats-computers = - Z komputerami: gry { $games }, zwycięstwa { $wins }, najlepszy wynik { $best }
ui-rating = - Ocena: **{ $rating }**
ui-leaders = { "**" }Ranking** (tylko gry między ludźmi)
ui-won-of = wygrane: { $wins } z { $games }

## Prywatność

ui-privacy =
    { "**" }Co ten bot o tobie przechowuje**
    - Twój identyfikator Discorda i nazwę wyświetlaną przy każdym twoim stole.
    - Twoje gry: serwer, kanał, tury i wyniki.
    - Twoje ustawienia, język Discorda oraz to, czy i gdzie mogę pisać do ciebie prywatnie.

    Bot nie czyta cudzych wiadomości. Gry serwera są usuwane { $grace } dni po tym, jak serwer usunie bota. Liczba przechowywanych dziennych kopii zapasowych: { $backups }. Usunięte dane znikają z nich w miarę ich wymiany.
ui-download = Pobierz moje dane
ui-your-data = Twoje dane. Z niezakończonej gry jest tu tylko to, co widać z twojego miejsca.
ui-erase = Usuń moje dane
ui-ask-erase = Usunąć twoje ustawienia i statystyki, a twoje miejsca uczynić anonimowymi? Trwające gry przejmą komputerowi kupcy. Tego nie da się cofnąć.
ui-erased = Twoje dane są usunięte. Wiadomości, które już są w Discordzie, tam zostają.

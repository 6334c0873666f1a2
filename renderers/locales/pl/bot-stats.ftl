## Statystyki jednej osoby

ui-stats = { $person } na tym serwerze
ui-stats-everywhere = { $person } na wszystkich serwerach
ui-stats-people = - Z ludźmi: gry { $games }, wygrane { $wins }, najlepszy wynik { $best }
ui-stats-computers = - Z komputerami: gry { $games }, wygrane { $wins }, najlepszy wynik { $best }
ui-rating = - Punkty rankingowe: **{ $rating }**
ui-stats-place = - Miejsce w rankingu: { $place }
ui-stats-titles = - Tytuły ligowe: { $n }
ui-stats-beaten = - Najsilniejszy pokonany komputer: { $level }
ui-stats-rivals = - Bilans z rywalami, wygrane–przegrane: { $rivals }
ui-share = Udostępnij
ui-shared = Twoja wizytówka jest już na tym kanale.
refusal-just-shared = Twoja wizytówka została przed chwilą udostępniona. Ponownie możesz to zrobić za minutę.
refusal-nothing-to-share = Nie masz jeszcze zakończonej gry na tym serwerze.

## Wizytówka. Podpis ma dwa wiersze po około 14 liter.

card-alt = Wizytówka ze statystykami i wykresem punktów rankingowych.
card-nameless = Kupiec
card-former-player = Dawny gracz
card-rating = Punkty rankingowe
card-span = w ostatnich { $n } grach
card-few-games = { $n ->
        [one] dopiero po { $n } grze
       *[other] dopiero po { $n } grach
    }
card-wins = Wygrane gry
card-titles = Tytuły ligowe
card-beaten = Pokonany komputer
card-rivals = Bilans z rywalami
card-record = wygrane–przegrane

## Ranking

ui-leaders = { "**" }Ranking** (gry między ludźmi, gracze z ostatnich 90 dni)
ui-won-of = wygrane: { $wins } z { $games }
ui-few-games = -# ? oznacza punkty z mniej niż { $n } gier. Takie wyniki są na końcu.
ui-no-leaders = W ostatnich 90 dniach nikt nie rozegrał tu gry rankingowej.
ui-whole-leaderboard = Cały ranking
ui-my-stats = Moje statystyki

## Pod wynikami gry

ui-new-ratings = 📈 Ranking: { $ratings }
ui-win-not-played = -# { $player }: większość tur na tym miejscu rozegrał ktoś inny, więc wygrana się nie liczy.
ui-win-after-leaving = -# { $player } nie bierze już udziału w grze, więc ta wygrana się nie liczy.

## Komendy

cmd-stats = Zobacz gry, wygrane i ranking tego serwera
    .name = statystyki
    .person = Czyje. Domyślnie twoje
    .person-name = osoba
ui-never-under-way = -# Gracze nie doprowadzili tej gry do 3. rundy, więc się nie liczy.
ui-ended-by-claim = Pozostali opuścili grę albo stracili miejsca.
ui-ended-by-resigning = 🏳️ { $player } poddaje grę.
ui-early-departure = -# Odejście, zanim ktokolwiek dotrze do Zatoki, kosztuje punkty i nikomu ich nie daje.
ui-win-with-hints = -# Wygrana z podpowiedzią lub cofniętą turą nie liczy się jako pokonanie poziomu.
ui-practice-game = -# To było dogranie innej gry, więc do niczego się nie liczy.

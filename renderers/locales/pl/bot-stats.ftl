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
ui-shared = Twoja wizytówka trafia na ten kanał.
refusal-just-shared = Twoja wizytówka została przed chwilą udostępniona. Ponownie możesz to zrobić za minutę.
refusal-nothing-to-share = Nie masz jeszcze zakończonej gry na tym serwerze.
refusal-cannot-share-here = Nie możesz pisać na tym kanale. Użyj </stats> tam, gdzie możesz.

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

ui-leaders = { "**" }Ranking** (tylko gry między ludźmi)
ui-won-of = wygrane: { $wins } z { $games }
ui-few-games = -# ? oznacza punkty z mniej niż { $n } gier.
ui-no-leaders = Nikogo nie ma jeszcze w rankingu.
ui-whole-leaderboard = Cały ranking
ui-my-stats = Moje statystyki

## Pod wynikami gry

ui-new-ratings = 📈 Ranking: { $ratings }
ui-win-not-played = -# Większość tur na miejscu gracza { $player } rozegrał ktoś inny, więc ta wygrana się nie liczy.
ui-win-after-leaving = -# { $player } nie bierze już udziału w grze, więc ta wygrana się nie liczy.

## Komendy

cmd-stats = Zobacz gry, wygrane i ranking tego serwera
    .name = statystyki
    .person = Czyje. Domyślnie twoje
    .person-name = osoba

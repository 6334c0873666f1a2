## Serwer

ui-server =
    { "**" }Domyślnie dla nowych stołów**
    { $defaults }
    { "**" }Gry na tym serwerze**
    { $others }
    Kanały do gry: { $channels }
    Wyniki: { $results }
ui-no-default = nie ustalono
ui-all-channels = wszystkie
ui-no-results-channel = tylko przy stole
ui-choose-channels = Kanały do gry (wszystkie)
ui-choose-results = Kanał na wyniki (brak)
ui-server-settings = Ustawienia
ui-overview = Stoły
    .heading = { $n ->
        [0] Na tym serwerze nie ma otwartych stołów.
       *[other] { "**" }Otwarte stoły: { $n }** · w zastoju: { $stalled }
    }
ui-trouble =
    .damaged = Gra uszkodzona: można ją tylko odwołać
    .blocked = Potrzebuje uprawnień albo przenosin
    .abandoned = Gra porzucona
    .parked = Nikt nie gra
    .paused = Gra wstrzymana
    .idle = W zastoju
ui-unseen-table = Gra { $game }
ui-in-lobby = W poczekalni: { $seated }/{ $size }.
ui-last-active = ostatnia aktywność { $when }
ui-cancel-a-table = Odwołaj grę
post-result-footer = Wynik gry { $game }
refusal-no-games-here = Na tym serwerze gra się na { $channels }. Tam otwórz stół albo użyj </game find>.
refusal-server-managers-only = To wymaga uprawnienia **Zarządzanie serwerem**. Grę znajdziesz przez </game find>.
refusal-too-many-channels = Lista jest pełna (limit: { $most }). Gdy jest pusta, grać można na wszystkich kanałach.

## Komendy

cmd-server = Ustawienia tego serwera (Zarządzanie serwerem) i jego stoły (moderatorzy)
    .name = serwer
    .channel = Dodaj go do kanałów do gry albo usuń z tej listy
    .channel-name = kanał
    .results = Kanał, na który trafia wynik każdej gry
    .results-name = wyniki

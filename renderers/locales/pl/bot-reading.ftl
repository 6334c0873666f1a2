## Co można wpisać. Przecinki dzielą warianty; bot rozumie warianty ze wszystkich języków.

# Słowa do pominięcia, bez znaków diakrytycznych.
date-fillers = do od w we r roku go
date-in-days = { $n ->
        [0] dziś, dzisiaj
        [1] jutro, jutra, za 1 dzień
        [2] pojutrze, za 2 dni, za dwa dni, 2 dni
        [7] tydzień, za tydzień, za 7 dni, 7 dni
        [14] za dwa tygodnie, za 2 tygodnie, dwa tygodnie, 2 tygodnie, za 14 dni, 14 dni
        [21] za trzy tygodnie, za 3 tygodnie, trzy tygodnie, 3 tygodnie, za 21 dni, 21 dni
       *[other] za { $n } dni, { $n } dni
    }
date-weekday = { $n ->
        [1] poniedziałek, poniedziałku, pon
        [2] wtorek, wtorku, wt
        [3] środa, środę, środy, śr
        [4] czwartek, czwartku, czw
        [5] piątek, piątku, pt
        [6] sobota, sobotę, soboty, sob
       *[7] niedziela, niedzielę, niedzieli, niedz
    }
# Strefa czasowa, a po niej nazwy inne niż jej miasta i kraj.
zone-names =
    Europe/Warsaw PL, czas polski, Trójmiasto, Śląsk
    Europe/London Anglia, Szkocja, Walia, Edynburg
    Europe/Berlin Niemcy
    Europe/Kyiv Ukraina, Lwów

## Gdy bot nie rozumie

refusal-unknown-zone = Nie znam miejsca „{ $text }”. Wpisz pobliskie duże miasto, na przykład Kraków, i wybierz z listy.
refusal-ambiguous-zone = „{ $text }” pasuje do kilku stref czasowych, na przykład `{ $one }` i `{ $other }`. Wpisz miasto i wybierz z listy.
refusal-zone-is-offset = „{ $text }” przestanie się zgadzać po zmianie czasu. Wpisz miasto, na przykład Kraków.
refusal-bad-date = „{ $text }” to nie data z najbliższych { $days } dni. Napisz na przykład { $example } albo wybierz z listy.
refusal-ambiguous-date = „{ $text }” może oznaczać { $one } albo { $other }. Wpisz jedną z tych dat.

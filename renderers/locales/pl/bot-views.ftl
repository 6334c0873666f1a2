## Przyciski na wielu wiadomościach

ui-play = Graj
ui-my-hand = Moja ręka
ui-rules = Zasady
ui-back = Wróć
ui-previous = Poprzednia
ui-next = Następna
ui-results = Wyniki
ui-as-text = Jako tekst
ui-log = Dziennik gry
ui-export = Eksport
ui-rematch = Rewanż
ui-resume = Wznów
ui-take-back = Wracam do gry

## Na co czeka stół

ui-status-lobby = Ta gra jeszcze się nie zaczęła.
ui-status-finished = Ta gra jest zakończona.
ui-status-cancelled = Ta gra została odwołana.
ui-status-paused = Gra jest wstrzymana, a jej zegar stoi.
ui-status-parked = Nikt nie gra, więc gra czeka na czyjś powrót.
ui-status-your-turn = { "**" }Twoja tura.**
ui-status-waiting = Teraz gra { $player }.
ui-status-blocked = Nie mogę pisać na kanale tej gry, więc zegar stoi.
ui-status-away = Urlop do { $date }.
ui-status-deadline = Czas mija { $when }.
ui-onlooker = Oglądasz tę grę.

## Oglądanie

ui-choose-topic = Więcej zasad
ui-log-round = { $round ->
        [0] { "**" }Przywileje**
       *[other] { "**" }Runda { $round }**
    }
ui-ended-finished = gra zakończona { $date }
ui-ended-cancelled = gra odwołana { $date }
ui-log-empty = Nie rozegrano jeszcze żadnej tury.
ui-exported = Zapis gry. `trakty replay { $file }` sprawdza każdą turę i tasowanie.
ui-no-attach = Brakuje mi tu uprawnienia **Załączanie plików** (Attach Files), więc nie ma obrazków. Może je nadać moderator.
ui-no-picture = Tym razem nie udało się pokazać obrazka.
ui-dms-closed = ℹ️ Nie mogę wysyłać ci prywatnych wiadomości. Żadna gra od nich nie zależy: **Moja ręka** zawsze pokaże twoje kontrakty.
ui-which-game = O którą grę chodzi?
ui-choose-game = Wybierz grę
ui-all-games = Wszystkie moje gry
refusal-several-games = Masz kilka gier. Użyj tego na kanale tej, o którą chodzi.
refusal-question-closed = To pytanie ma już odpowiedź albo wygasło. Aby zrobić coś więcej, użyj komendy jeszcze raz.

## Listy gier

ui-your-games = { "**" }Twoje gry**
ui-history = { "**" }Zakończone gry:** z tego kanału oraz wszystkie twoje
ui-no-history = Nie masz jeszcze zakończonych gier i nie ma ich też na tym kanale.
ui-row-round = Runda { $round }
ui-row-draft = Wybór przywilejów
ui-row-standing = { $place }. miejsce z { $players }, { $amber }
    .shared = wspólne { $place }. miejsce z { $players }, { $amber }
    .level = remis, { $amber }
ui-row-rivals = rywale: { $rivals }
ui-row-planned = 📝 tura zaplanowana
ui-row-seat-given-up = 🤖 nie grasz już na tym miejscu
ui-row-damaged = ⚠️ { $channel }: tej gry nie da się wczytać. Gospodarz lub moderator może tam użyć </game cancel>.

## Komendy

cmd-game-log = Przeczytaj, co wydarzyło się w tej grze
    .name = dziennik
cmd-game-export = Pobierz zapis ostatniej zakończonej gry z tego kanału
    .name = eksport
cmd-game-history = Przeglądaj i eksportuj zakończone gry
    .name = historia
cmd-hand = Zobacz prywatnie swoje kontrakty
    .name = ręka
cmd-board = Zobacz planszę
    .name = plansza
    .text = Jako tekst, dla czytnika ekranu
    .text-name = tekst
cmd-rules = Poznaj grę w minutę
    .name = zasady
    .topic = Strona do otwarcia
    .topic-name = temat
cmd-games = Zobacz swoje gry, najpierw te, które czekają na ciebie
    .name = gry
ui-row-invited = ✉️ Masz zaproszenie. Rezerwacja wygasa { $when }.
ui-your-result =
    .own = ty: { $place }. miejsce z { $players }
    .unplayed = ty: { $place }. miejsce z { $players }, większość tur rozegrał ktoś inny
    .lost = ty: gra opuszczona lub miejsce utracone
    .void = gra się nie liczy
ui-stand-in-set = Instrukcje nie wymieniają wszystkich elementów, więc w pudełku dołączonym do bota **zestaw żetonów i wszystkie kontrakty poza trzema to nasze zamienniki**, podobnie jak nazwy Stary Dąb, Bród i Strażnica. </box> pokazuje, jakim pudełkiem gra się tutaj, a kto ma grę, może wpisać prawdziwe.

## Ekran główny i powitanie

ui-home = Menu
ui-learn = Naucz się grać
ui-play-computer = Graj z komputerem
ui-play-people = Graj z ludźmi
ui-home-games = Moje gry ({ $n })
ui-home-settings = Ustawienia
ui-home-stats = Statystyki
ui-home-commands = Komendy
ui-home-server = Ustawienia serwera
ui-home-leagues = Ligi
ui-home-waiting = { $n ->
        [one] { "**" }Twoja tura** w jednej grze.
       *[other] { "**" }Twoja tura** w { $n } grach.
    }
ui-home-invited = { $n ->
        [one] ✉️ Masz zaproszenie: zobacz **Moje gry**.
       *[other] ✉️ Masz zaproszenia ({ $n }): zobacz **Moje gry**.
    }
ui-commands =
    .start = { "**" }Na początek:** </help> </rules> </puzzle> </game new> </game find> </game join>
    .turn = { "**" }Twoja tura:** </play> </plan> </hint> </travel> </buy> </tax> </fulfil> </discard> </swap> </pick> </undo> </end>
    .look = { "**" }Podgląd:** </games> </board> </hand> </game log> </review> </stats> </game history> </game export>
    .table = { "**" }Stół:** </game start> </game invite> </game seats> </game add-computer> </game remove-computer> </game break> </game pause> </game resume> </game replace> </game move> </game leave> </game resign> </game cancel>
    .league = { "**" }Ligi:** </league standings> </league join> </league leave> </league new> </league start> </league end>
    .you = { "**" }Ty:** </settings> </away> </privacy>
    .server = { "**" }Serwer:** </server> </box>
post-greeting = 🇵🇱 Cześć! Prowadzę kupiecki wyścig dla 2–6 osób. Kupujesz towary do kontraktów, a te dają 🔶 bursztyn. Wygrywa, kto ma go najwięcej. Twój kupiec ma podpis **Ty**. Poznaj grę w pięć minut albo wpisz /pomoc.
    .alt = Trakty i Kontrakty: kupcy na trakcie z Gospody do Zatoki Północnej oraz towary oddawane za bursztyn i monety.
cmd-help = Zacznij tutaj: naucz się gry, zagraj z komputerem albo z ludźmi
    .name = pomoc

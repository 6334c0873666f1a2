## The home screen and the greeting

ui-home = Menu
ui-learn = Learn to play
ui-play-computer = Play a computer
ui-play-people = Play with people
ui-home-games = My games ({ $n })
ui-home-settings = Settings
ui-home-stats = Statistics
ui-home-commands = Commands
ui-home-server = Server settings
ui-home-leagues = Leagues
ui-home-waiting = { $n ->
        [one] { "**" }It is your turn** in one game.
       *[other] { "**" }It is your turn** in { $n } games.
    }
ui-home-invited = { $n ->
        [one] ✉️ You have an invitation, under **My games**.
       *[other] ✉️ You have { $n } invitations, under **My games**.
    }
ui-commands =
    .start = { "**" }Start:** </help> </rules> </puzzle> </game new> </game find> </game join>
    .turn = { "**" }Your turn:** </play> </plan> </hint> </travel> </buy> </tax> </fulfil> </discard> </swap> </pick> </undo> </end>
    .look = { "**" }Look:** </games> </board> </hand> </game log> </review> </stats> </game history> </game export>
    .table = { "**" }Run a table:** </game start> </game invite> </game seats> </game add-computer> </game remove-computer> </game break> </game pause> </game resume> </game replace> </game move> </game leave> </game resign> </game cancel>
    .league = { "**" }Leagues:** </league standings> </league join> </league leave> </league new> </league start> </league end>
    .you = { "**" }You:** </settings> </away> </privacy>
    .server = { "**" }The server:** </server> </box>
post-greeting = 🇬🇧 Hello! I host a trading race for 2 to 6. Buy goods for your contracts, which pay 🔶 amber, and the most amber wins. Your own merchant is marked **You**. Learn it in five minutes, or type </help>.
    .alt = Trakty i Kontrakty: merchants on the road from the Inn to the North Bay, and goods that are handed in for amber and coins.
cmd-help = Start here: learn the game, play a computer or play with people
    .name = help

## The rules, a page a topic. Each must fit 680 pixels on a phone.

guide-overview =
    Travel from the Inn to the North Bay and back, with **two actions** a turn. Buy goods, and hand them in for your contracts.
    The game ends when the Inn's last amber is bought. **The most 🔶 amber wins.**
    .title = The game in a minute
    .alt = How to play. Travel from the Inn to the North Bay and back. Take two actions a turn: Travel, Buy, Tax, Fulfil or Discard. Buy goods and hand them in for contracts, which give amber and coins. The game ends when the Inn's last amber is bought, and the most amber wins.
guide-actions =
    Take exactly **two**, or one twice. You can undo until you end the turn.
    - **Travel** one place on. The trip is 14 steps, with no turning back early. Nobody blocks you.
    - **Buy** one tile where you stand.
    - **Tax**: take 1 coin.
    - **Fulfil** one or more contracts, wherever you are.
    - **Discard** one or more contracts.
    Then you draw back up to 3 contracts.
    .title = Actions
    .alt = The five actions: Travel, Buy, Tax, Fulfil and Discard.
guide-markets =
    Each of the seven markets has four slots, priced **0, 1, 2 and 3** coins.
    🍯 Honey, 🌰 nuts, 🪵 wood and 🧶 cloth are **goods**, with 1 to 3 icons a tile.
    💎 A **gem** stands for any good. Both icons of a double gem stand for the same one.
    🔶 **Amber** is points.
    .title = Markets
    .alt = A market: 1 honey for free, 2 wood for 1 coin, a gem for 2 and an amber for 3.
guide-storms =
    After your turn, the tiles where you bought **slide** to the cheap end. New ones from the bag fill the dear end, until it is empty.
    ⛈️ A **storm** cannot be bought and never leaves. Storms slide too, so they clog the cheap slots, and the way home costs more.
    .title = Refills and storms
    .alt = The free tile has been bought. A storm slides into its slot, the other tiles follow, and a new one fills the dearest slot.
guide-contracts =
    You hold 3 secret contracts. Fulfilling one gives its coins at once, and its amber scores. It asks for one of:
    - **Named goods**: at least that many icons of each. Gems fill in.
    - **Any N goods**: icons of goods or gems, mixed at will. Amber is no good.
    - **Any N tiles** of any kind. Amber spent here loses its points.
    .title = Contracts
    .alt = 2 honey and 2 nuts are handed in for 3 amber and 3 coins.
guide-paying =
    Each card is paid separately, with **whole tiles and no change**. These three tiles pay for “any 6 goods”, and the seventh icon is lost.
    One action can fulfil several cards. The bot works out the best payment, and you may choose another.
    .title = Paying
    .alt = Tiles of 2 honey, 2 nuts and 3 cloth pay for a contract of any 6 goods.
guide-end =
    The Inn sells its seven amber tiles only to those who have **come home**. They slide down, and are never refilled.
    The game ends **the moment the last one is bought**, wherever the others are.
    You score the amber on your fulfilled contracts, tiles and decrees. A tie goes to the most coins, then to the most tiles. After that, the win is shared.
    .title = The end and scoring
    .alt = The Inn's amber tiles, worth 1, 1, 1, 1, 2, 2 and 3, on slots priced 1 to 7.
guide-privileges =
    A variant. The eight privileges lie in a random row. From the last player to the first, each takes one of the first three that remain, and keeps it all game.
    .title = Privileges
guide-decrees =
    A variant. Three decrees lie open, or four with five or six players. Each goes to the first merchant to meet it on their own turn. The bot claims it for you, and it costs no action.
    .title = Decrees
guide-head-start =
    Our own house rule, off unless a table chooses it. The first seat wins most often, so the others begin with amber. It scores, but cannot be spent. From the first seat:
    .title = Head start
    .row = - { $players } players: **{ $amounts }**
    .privileges = With Privileges, the last seat has the edge:
guide-panel =
    From the top: the road and the scores, three markets, your contracts, and what you have.
    - **Here** is where you stand. The top buttons buy its tiles, at the prices above them.
    - In a contract, **a ticked ring** is held and **an empty one** is lacking.
    - **📜 beside a tile** means that it completes a contract.
    .title = Reading your turn
    .alt = A turn's picture: the road and the scores, three markets under their prices, three numbered contracts, and your coins and tiles.
guide-board =
    - The upper lane leads out, the lower home. Under each place is its market.
    - A large holding is summed up: **🍯×9** is 9 honey in all.
    - **A star** is new, **a golden sign** a recent trade, **dots** a journey.
    - Each merchant has amber 🔶, coins 🪙, and contracts in hand 📜 and fulfilled ✅. The light one is to play.
    </board> gives it all as text too.
    .title = Reading the board
    .alt = The whole board: the road, a column of four tiles under each place, and a panel for each merchant.
guide-about =
    _Trakty i Kontrakty_ is a game by Reiner Knizia, published by MUDUKO, and in English as *Whale Riders* by Grail Games. This bot is an unofficial fan implementation.

    Icons: Twemoji, by Twitter and other contributors (CC BY 4.0). Font: Fira Sans (OFL).
    .title = About this edition

## The rules, a page a topic. A page must stay under 1800 characters.

guide-overview =
    You are a merchant on the road from the Inn to the North Bay and back. **The most 🔶 amber wins.**

    Each turn, take **two actions**, the same one twice if you like:
    - **Travel** one place on.
    - **Buy** a tile where you stand, for 0 to 3 🪙.
    - **Tax**: take 1 🪙.
    - **Fulfil** contracts: hand in goods, get 🔶 and 🪙.
    - **Discard** contracts, to draw new ones.

    Once home, you may buy the Inn's amber. **When its last tile is bought, the game ends.**
    .title = The game in a minute
guide-actions =
    A turn is exactly **two actions**. It stays a private draft, which you can undo, until you end it.

    - **Travel**: move one place towards the North Bay, and from there back towards the Inn. The trip is 14 steps, with no turning back early. Merchants never block each other.
    - **Buy**: take one tile where you stand and pay its slot's price.
    - **Tax**: take 1 coin.
    - **Fulfil**: complete one or more contracts, wherever you are.
    - **Discard**: give up one or more contracts.

    When the turn ends you draw back up to 3 contracts, and the markets where you bought are refilled.
    .title = Actions
guide-markets =
    Each of the seven markets has four slots, priced **0, 1, 2 and 3** coins.

    🍯 Honey, 🌰 nuts, 🪵 wood and 🧶 cloth are **goods**, with 1 to 3 icons a tile.
    💎 A **gem** stands for any good. Both icons of a double gem stand for the same one.
    🔶 **Amber** is points.
    ⛈️ A **storm** cannot be bought and never leaves.

    After your turn, the tiles where you bought slide to the cheap end, and new ones from the bag fill the dear end. Storms slide too, so they clog the cheap slots and the way home costs more. Once the bag is empty, gaps stay.
    .title = Markets and storms
guide-contracts =
    You hold 3 secret contracts. Fulfilling one gives its coins at once, and its amber counts towards your score. A card asks for one of:
    - **Named goods**: at least that many icons of each. Gems fill in.
    - **Any N goods**: that many icons of goods or gems, mixed at will. Amber is not a good.
    - **Any N tiles**: that many tiles of any kind. Amber spent here loses its points.

    Each card is paid separately, with **whole tiles and no change**: 2 honey + 2 nuts + 3 cloth pay for “any 6 goods”, and the seventh icon is lost.

    One action can fulfil several cards. The bot works out the best payment, and you may choose another.
    .title = Contracts
guide-end =
    The Inn has seven amber tiles, worth 1, 1, 1, 1, 2, 2 and 3, on slots priced 1 to 7. It sells only to merchants who have **come home**. Its row slides down after a turn and is never refilled.

    The game ends **the moment the Inn's last tile is bought**, wherever the others are.

    Your score is the amber on your fulfilled contracts, on the tiles you hold and on your decrees. A tie goes to the most coins, then to the most tiles held. After that, the win is shared.
    .title = The end and scoring
guide-privileges =
    A variant. The eight privileges lie in a random row. From the last player to the first, each takes one of the first three that remain, and keeps it all game.
    .title = Privileges
guide-decrees =
    A variant. Three decrees lie open, or four with five or six players. Each goes to the first merchant to meet it on their own turn. The bot claims it for you, and it costs no action.
    .title = Decrees
guide-board =
    - **Your turn's picture** has the race (🏆 is the score), this market and the next two, and your contracts and tiles. **A green tick** marks a tile that brings a contract nearer. The buttons with a price (2¢) buy the tiles where you stand.
    - **The road** has two lanes: the upper leads out to the bay, the lower back home.
    - **Each market** is the column under its place. The coin beside a row is its price.
    - **A tile's number** is its icons. An amber tile is dark, with one 🔶 for each point. In a large holding, 2×3 means three tiles of 2 icons.
    - **A star** marks what is new, **a golden sign** a market where someone has just traded, and **a dotted trail** a merchant's last journey.
    - **Each merchant's panel** shows amber 🔶, coins 🪙, contracts in hand 📜, contracts fulfilled ✅ and tiles held. The light panel with an arrow is the one to play.

    </board> gives all of it as text too.
    .title = Reading the board
guide-about =
    _Trakty i Kontrakty_ is a game by Reiner Knizia, published by MUDUKO, and in English as *Whale Riders* by Grail Games. This bot is an unofficial fan implementation.

    Icons: Twemoji, by Twitter and other contributors (CC BY 4.0). Font: Fira Sans (OFL).
    .title = About this edition
guide-alt = How to play. Travel from the Inn to the North Bay and back. Take two actions a turn: Travel, Buy, Tax, Fulfil or Discard. Buy goods and hand them in for contracts, which give amber and coins. The game ends when the Inn's last amber is bought, and the most amber wins.

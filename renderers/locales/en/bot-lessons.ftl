## Lessons. A goal takes one line of a phone, and `.how` two.

ui-lessons = Lessons
ui-lesson-list =
    ### Learn to play
    Five lessons of one turn each.
ui-next-lesson = Next lesson
ui-first-game = Play an easy computer
ui-lesson-again = Try again.
lesson-travel = Buy the 2 🍯 honey.
    .title = Travel and buy
    .how = A turn is two actions. **Travel** to the first market, then press 🍯.
    .done = Your contract is ready. The road has seven markets, and in each the tiles cost 0, 1, 2 and 3 coins.
lesson-contracts = Fulfil your contract.
    .title = Contracts
    .how = It lacks 2 🌰 nuts. Buy them, then **Fulfil**.
    .done = +3 🔶 and +3 🪙. **The most 🔶 amber wins.** In a game you hold three contracts, and draw new ones after you Fulfil or **Discard**.
lesson-gems = Get your contract ready.
    .title = Gems, coins and Tax
    .how = No 🪵 is sold here, but a 💎 gem stands for any good. **Tax** gives a coin.
    .done = The double gem stands for 2 wood. Contracts are paid with whole tiles, and give no change.
lesson-storms = Buy 2 🧶 cloth.
    .title = Storms and the Bay
    .how = ⛈️ Storms cannot be bought. The road ends here: **Travel** turns you homewards.
    .done = After a purchase, tiles slide to the cheap end. Storms slide too and never leave, so the way home costs more.
lesson-inn = Win the game in this turn.
    .title = The Inn and the end
    .how = You are home. Buying the Inn's last 🔶 ends the game at once.
    .done = You win, 13 to 12! The Inn sells only to those who have come home, and its last tile ends the game. **You know the rules.**

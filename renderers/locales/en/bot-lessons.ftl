## Lessons. A goal takes one line of a phone, and `.how` two.

ui-lessons = Lessons
ui-lesson-list =
    ### Learn to play
    Five lessons of one turn each.
ui-next-lesson = Next lesson
ui-first-game = Play an easy computer
ui-lesson-name = 🎓 Lesson { $number }
ui-lesson-missed = ❌ { $deeds } That misses the goal, so the turn starts again.
lesson-travel = Buy the 2 🍯 honey.
    .title = Travel and buy
    .how = You are 🐫, and the most 🔶 amber wins. A turn is two actions: **Travel**, then press 🍯.
    .try = Press **Travel** once, and then 🍯×2.
    .done = The ticks show that you have all that your contract asks for. Each market sells four tiles, at the prices above them.
lesson-contracts = Fulfil your contract.
    .title = Contracts
    .how = Its empty rings lack 2 🌰. The tile with 📜 completes it: buy that, then **Fulfil**.
    .try = Press 🌰×2 first, and then **Fulfil**.
    .done = It pays 3 🔶 and 3 🪙. In a game you hold three contracts, and draw new ones after you Fulfil or **Discard**.
lesson-gems = Get your contract ready.
    .title = Gems, coins and Tax
    .how = No 🪵 is sold here, but a 💎 gem stands for any good. **Tax** gives a coin.
    .try = The 💎 tile costs 3 coins and you have 2. Press **Tax**, and then 💎×2.
    .done = The double gem stands for 2 wood. Contracts are paid with whole tiles, and give no change.
lesson-storms = Buy 2 🧶 cloth.
    .title = Storms and the Bay
    .how = ⛈️ Storms cannot be bought. The road ends here: **Travel** turns you homewards.
    .try = The 🧶 here costs 3 coins, but at the next market 1. Press **Travel**, and then 🧶×2.
    .done = After a purchase, tiles slide to the cheap end. Storms slide too and never leave, so the way home costs more.
lesson-inn = Win the game in this turn.
    .title = The Inn and the end
    .how = You are home, and the Inn has 1 tile left. Buying it ends the game at once.
    .try = You need more 🔶 than your rival when the game ends. **Fulfil** first, and then buy 🔶×3.
    .done = You win, 13 to 12! The Inn sells only to those who have come home, and its last tile ends the game. **You know the rules.**

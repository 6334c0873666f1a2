## Solo games, against computers

ui-solo-setup =
    ### Play a computer
    Only you see this game, and it has no clock. Press **Start**, or change something first.
ui-next-level = Next level: { $level }
ui-take-turn-back = Take back
ui-playing-on = 🔁 You play on from here against computers. It counts for nothing.
ui-ask-take-back = Go back to your previous turn?
    .first = Go back to your previous turn? A win in this game will then not count as beating the level.
ui-taken-back = ↩️ You are back at your previous turn.
refusal-nothing-to-take-back = You have no earlier turn of this game to go back to.
ui-computers-think = ⏳ The computer merchants are thinking…
refusal-too-many-solo-games = You can have { $most } games against computers open. Go on with one, or cancel one at no cost.
refusal-solo-game = That game is yours alone, and has no channel or other players.

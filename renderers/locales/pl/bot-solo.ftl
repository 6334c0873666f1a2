## Gry z komputerem

ui-solo-setup =
    ### Graj z komputerem
    Tę grę widzisz tylko ty i nie ma w niej zegara. Naciśnij **Start** albo najpierw coś zmień.
ui-next-level = Wyższy poziom: { $level }
ui-take-turn-back = Cofnij turę
ui-playing-on = 🔁 Grasz od tej tury z komputerem. To tylko trening.
ui-ask-take-back = Wrócić do twojej poprzedniej tury?
    .first = Wrócić do twojej poprzedniej tury? Wygrana w tej grze nie będzie się wtedy liczyć jako pokonanie poziomu.
ui-taken-back = ↩️ To znów twoja poprzednia tura.
refusal-nothing-to-take-back = Nie masz w tej grze wcześniejszej tury, do której można wrócić.
ui-computers-think = ⏳ Komputerowi kupcy się zastanawiają…
refusal-too-many-solo-games = Limit otwartych gier z komputerem to { $most }. Wróć do jednej z nich albo którąś odwołaj; nic na tym nie tracisz.
refusal-solo-game = Ta gra jest tylko twoja: nie ma kanału ani innych graczy.

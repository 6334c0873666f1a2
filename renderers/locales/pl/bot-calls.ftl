## Wiadomości o turach

post-deal = { "**" }Gra się zaczyna.** Kolejność: { $order }.
post-head-start = Fory, w bursztynie: { $amounts }
post-your-turn = { $round ->
        [0] { $player }, wybierz przywilej.
       *[other] Runda { $round }: twoja tura, { $player }.
    }
post-next = Teraz gra { $player }.
post-timed-out-turn = ⏰ Czas minął, więc tę turę kończy komputer:
post-see-log = -# Wcześniejsze tury: </game log>.
post-commitment = Skrót tasowania: `{ $hash }`
post-seed = Ziarno tasowania: `{ $seed }`
post-footer = Gra { $game } · tura { $turn }
    .claimed = Gra { $game } · koniec po turze { $turn }
post-game-over = 🏁 Koniec gry, { $mentions }.
post-bare = Gra poszła dalej. Zobacz ją przez </play>.
post-bare-end = Koniec gry. Wynik pokaże </board>.

## Prywatne wiadomości

post-turn-dm = { "**" }Twoja tura** przy stole { $table }.
post-plan-stopped = 📝 Twój plan przy stole { $table } nie został wykonany.
post-nudge = Twoja tura przy stole { $table } wciąż trwa: skorzystaj z darmowej Podróży albo ją zakończ.
post-reminder = { $n ->
        [one] { "**" }Czeka na ciebie gra.**
        [few] { "**" }Czekają na ciebie { $n } gry.**
       *[many] { "**" }Czeka na ciebie { $n } gier.**
    }
post-reminder-here = { $mention }, stół czeka na ciebie.
post-blocked = Nie mogę pisać przy stole { $table }, więc zegar gry `{ $game }` stoi. Pozwól mi wyświetlać jego kanał i wysyłać na nim wiadomości albo użyj </game move> na innym kanale.
post-hand-as-of = Stan z rundy { $round }. Ta wiadomość zmienia się razem z twoimi kontraktami.
ui-stop-hand-dm = Nie wysyłaj tych wiadomości

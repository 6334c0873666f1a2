## Kanały

refusal-already-here = Gra już jest na tym kanale.
refusal-cannot-move-there = Tam nie da się grać. Wybierz kanał tekstowy lub wątek, w którym możesz pisać.
refusal-cannot-post = Potrzebuję tu uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości**. Może je nadać moderator.
refusal-cannot-post-thread = Potrzebuję tu uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości w wątkach**. Może je nadać moderator.
refusal-cannot-make-thread = Potrzebuję tu uprawnienia **Tworzenie wątków publicznych**. Możesz też samodzielnie założyć wątek i otworzyć w nim grę.
refusal-no-threads-here = Ten rodzaj kanału nie ma wątków. Użyj kanału tekstowego.
refusal-cannot-attach = Brakuje mi tu uprawnienia **Załączanie plików** (Attach Files). Napisz do mnie prywatnie albo poproś o nie moderatora.

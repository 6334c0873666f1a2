## Kanały

refusal-already-here = Gra już jest na tym kanale.
refusal-cannot-move-there = Tam nie da się grać. Wybierz kanał tekstowy lub wątek, w którym możesz pisać.
refusal-cannot-post = Aby pisać na tym kanale, potrzebuję uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości**. Może je nadać moderator.
refusal-cannot-post-thread = Aby pisać w wątku, potrzebuję na jego kanale uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości w wątkach**. Może je nadać moderator.
refusal-cannot-post-forum = Potrzebuję na tym forum uprawnienia **Tworzenie postów**. Możesz też samodzielnie założyć post i otworzyć w nim grę.
refusal-cannot-see-channel = Potrzebuję na tym kanale uprawnienia **Wyświetlanie kanału**. Może je nadać moderator.
refusal-cannot-make-thread = Potrzebuję na tym kanale uprawnienia **Tworzenie wątków publicznych**. Możesz też samodzielnie założyć wątek i otworzyć w nim grę.
refusal-no-threads-here = Ten rodzaj kanału nie ma wątków. Użyj kanału tekstowego.
refusal-cannot-attach = Brakuje mi tu uprawnienia **Załączanie plików** (Attach Files). Napisz do mnie prywatnie albo poproś o nie moderatora.
refusal-bot-not-added = Ten serwer ma moje komendy, ale nie jestem jego członkiem, więc nie mogę pisać. Osoba z uprawnieniem **Zarządzanie serwerem** może [dodać mnie tym linkiem](<{ $link }>).
refusal-bot-timed-out = Mam na tym serwerze przerwę, więc nie mogę pisać. Może ją zdjąć moderator.
refusal-private-thread = Ten wątek jest prywatny i nie ma mnie w nim. Oznacz mnie tam, aby mnie dodać, i spróbuj ponownie.
refusal-thread-locked = Ten wątek jest zablokowany. Poproś moderatora o odblokowanie albo użyj innego.
refusal-channel-gone = Tego kanału już nie ma.
refusal-needs-tag = To forum wymaga tagu, a nie ma takiego, którego wolno mi użyć. Załóż post samodzielnie i otwórz w nim grę albo poproś moderatora o tag dostępny dla wszystkich.
refusal-too-many-threads = Ten serwer ma już tyle aktywnych wątków, na ile pozwala Discord. Zamknij kilka albo zagraj na kanale.
refusal-thread-name-blocked = AutoMod tego serwera zablokował nazwę wątku. Wybierz inną albo załóż wątek samodzielnie.
refusal-discord-refused = Discord odmówił (błąd { $code }). Spróbuj później albo na innym kanale.
refusal-cannot-share-there = Nie możesz pisać na { $channel }, więc nie udostępnię tam tego w twoim imieniu.

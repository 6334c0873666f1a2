# Części każdego ustawienia są opisane w angielskim pliku o tej samej nazwie.

ui-more-settings = Dalej ({ $page }/{ $pages })

setting-level = Poziom
    .about-easy = Gra jak początkujący
    .about-normal = Popełnia drobne błędy
    .about-hard = Gra dobrze
    .about-master = Myśli naprzód i trudno go pokonać
setting-rivals =
    .choice = { $value ->
        [one] Jeden rywal
       *[other] { $value } rywali
    }
setting-table =
    .choice = { $value ->
        [few] { $value } osoby przy stole
       *[many] { $value } osób przy stole
    }
    .option = stół
    .description = Liczba miejsc przy stole, a zarazem gier każdej osoby w kolejce. Domyślnie 4
setting-rounds =
    .choice = { $value ->
        [one] { $value } kolejka
        [few] { $value } kolejki
       *[many] { $value } kolejek
    }
    .option = kolejki
    .description = Liczba kolejek. Domyślnie 1
setting-pace = Zegar
    .option = tempo
    .description = Czas na turę. Domyślnie 48 godzin, a w grze w pojedynkę bez zegara
    .description-league = Czas na turę. Domyślnie jak na serwerze albo 48 godzin
    .description-server = Domyślny czas na turę
setting-language = Język
    .choice = jak w Discordzie
    .unset = taki jak gospodarza
    .option = język
    .description = Język publicznych wiadomości. Domyślnie twój
    .description-league = Język publicznych wiadomości. Domyślnie jak na serwerze albo twój
    .description-server = Domyślny język publicznych wiadomości
    .description-person = Język twoich prywatnych wiadomości
setting-privileges = Przywileje
    .about = Przywileje: specjalna zdolność dla każdego kupca.
    .option = przywileje
    .description = Wariant: każdy kupiec wybiera specjalną zdolność
    .description-server = Czy nowe stoły mają domyślnie przywileje
setting-decrees = Rozkazy
    .about = Rozkazy: wyścigi o dodatkowe nagrody.
    .option = rozkazy
    .description = Wariant: wyścigi o dodatkowy bursztyn i monety
    .description-server = Czy nowe stoły mają domyślnie rozkazy
setting-head_start = Fory
    .about = Fory: bursztyn dla miejsc, które rzadziej wygrywają.
    .option = fory
    .description = Zasada domowa: miejsca, które rzadziej wygrywają, zaczynają z bursztynem
    .description-server = Czy nowe stoły mają domyślnie fory
setting-go_first = Ja zaczynam
setting-hints = Podpowiedzi
    .about = W grze w pojedynkę podpowiedzi działają zawsze.
    .option = podpowiedzi
    .description = Zezwól na podpowiedzi. W grze w pojedynkę działają zawsze
setting-friendly = Towarzyska
    .about = Towarzyska: bez zmian w rankingu, z podpowiedziami.
    .means = Bez zmian w rankingu, z podpowiedziami.
    .option = towarzyska
    .description = Gra bez zmian w rankingu, z podpowiedziami
setting-by_invitation = Na zaproszenie
    .about = Na zaproszenie: usiądą tylko zaproszeni.
    .option = na_zaproszenie
    .description = Usiądą tylko zaproszeni, a stół nie trafi na listę
setting-threads = Wątki
    .about = Po włączeniu każda gra dostaje własny wątek, archiwizowany na jej końcu.
    .option = wątki
    .description = Każda gra dostaje wątek, archiwizowany po jej końcu
setting-tidy = Sprzątanie
    .about = Po włączeniu wcześniejsze tury tracą obrazek i przyciski.
    .unset = szybkie gry
    .option = sprzątanie
    .description = Usuwaj obrazek i przyciski z wcześniejszych tur
setting-call = Tura
    .choice = { $value ->
        [dm] prywatna wiadomość
        [both] wzmianka i prywatna wiadomość
       *[ping] wzmianka przy stole
    }
    .option = powiadomienie
    .description = Jak mam cię wołać, gdy przyjdzie twoja tura
setting-reminders = Przypomnienie
    .choice = { $value ->
        [0] wył.
        [one] po { $value } godzinie
       *[other] po { $value } godzinach
    }
    .option = przypomnienia
    .description = Jak długo gra czeka na ciebie, zanim się przypomni
setting-tips = Wskazówki w pierwszej grze
    .option = wskazówki
    .description = Krótkie wskazówki w pierwszej grze
setting-auto_end = Kończ za mnie gotową turę
    .option = auto_koniec
    .description = Kończ turę po minucie, jeśli nie ma już nic do zrobienia
setting-hand_dm = Kontrakty w wiadomości
    .option = wiadomość_z_kontraktami
    .description = Dostawaj prywatną wiadomość, gdy zmienią się twoje kontrakty
setting-text_panel = Panel jako tekst
    .option = panel_tekstowy
    .description = Panel tury jako tekst, dla czytnika ekranu

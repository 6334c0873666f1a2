## Pudełko serwera: żetony, kontrakty i nazwy miejsc

cmd-box = Zobacz, jakimi żetonami i kontraktami się tu gra, albo wgraj własne
    .name = pudełko
    .file = Z uprawnieniem Zarządzanie serwerem: twoje pudełko jako skoroszyt (.xlsx), CSV lub TOML
    .file-name = plik
ui-box = Pudełko
    .home = Pudełko: karty i żetony
ui-box-title =
    .shipped = ### 📦 Pudełko dołączone do bota
    .host = ### 📦 Pudełko osoby prowadzącej bota
    .server = ### 📦 Własne pudełko tego serwera
    .preview = ### 📦 Podgląd: nic się jeszcze nie zmieniło
ui-box-stand-ins =
    .both = { "**" }To są zamienniki.** Nie ma opublikowanej listy, więc zestaw żetonów i 49 z 52 kontraktów wymyśliliśmy sami.
    .tiles = Zestaw żetonów to nadal **nasz zamiennik**.
    .contracts = Kontrakty nadal takie same jak **nasze zamienniki**: { $n }.
ui-box-how = { $whose ->
        [shipped] Masz tę grę? Naciśnij Pobierz
       *[own] Jest w nim błąd? Naciśnij Pobierz
    }, popraw plik i wyślij go przez </box>.
ui-box-ask = { $whose ->
        [shipped] Masz tę grę? Naciśnij Pobierz
       *[own] Jest w nim błąd? Naciśnij Pobierz
    } i popraw plik. Wgra go każdy, kto zarządza serwerem.
ui-box-tiles = { "**" }Żetony: { $n }**, bez burz i bursztynu z Gospody
ui-box-contracts = { "**" }Kontrakty: { $n }**
ui-box-places = 📍 { $places }
ui-box-download = Pobierz
ui-box-file-name = pudelko.xlsx
ui-box-downloaded =
    Oto pudełko jako skoroszyt, z osobnymi arkuszami na kontrakty, żetony i miejsca.
    • Kontrakt to jeden wiersz. Wymaga określonych towarów, albo towarów **dowolnych**, albo dowolnych **żetonów**, a daje **monety** i **bursztyn**. **Kopie** to liczba takich kart.
    • W żetonach **symbole** mówią, ile ich jest na jednym żetonie, a **liczba**, ile jest takich żetonów.
    • Pomiń burze i 7 żetonów z Gospody.
    • Zapisz plik jako .xlsx, wpisz </box> i dołącz go jako **plik**. Potrzebne jest uprawnienie Zarządzanie serwerem.
ui-box-use = Użyj tego pudełka
    .previous = Użyj poprzedniego pudełka
    .host = Użyj pudełka osoby prowadzącej
    .shipped = Użyj zamienników
ui-box-changed = ✅ Nowe gry korzystają tu z tego pudełka. Rozpoczęte gry i sezony zachowują swoje.
ui-box-read = Odczytano z pliku: { $tables }.
ui-box-totals = Kontrakty: **{ $cards }**. Żetony: **{ $tiles }**.
ui-box-differences = { "**" }Różnice wobec używanego pudełka: { $n }**
ui-box-same = Jest takie samo jak używane pudełko.
ui-box-look = Obejrzyj
ui-box-refused = ⚠️ **Tego pliku nie da się użyć, więc nic się nie zmieniło.**
    .toml = ⚠️ **Tego pliku TOML nie da się użyć, więc nic się nie zmieniło.** Błędy TOML są opisane po angielsku, a błędy skoroszytu po polsku.
ui-box-more-faults = Liczba wszystkich błędów: { $n }. Popraw te i wyślij plik ponownie.
    .file = Wszystkie błędy ({ $n }) są w załączonym pliku.
ui-box-game-differs = ⚠️ Grę na tym kanale rozdano z innego pudełka. Jej elementy pokazuje przycisk **Co zostało** pod </board>.
ui-own-box = własne pudełko (</box>)
ui-another-box = inne pudełko (</box>)
refusal-box-managers-only = Do zmiany pudełka potrzebne jest uprawnienie Zarządzanie serwerem. Obejrzeć je może każdy, przez </box>.
refusal-box-preview-gone = Ten przycisk jest nieaktualny, więc nic się nie zmieniło. Wpisz </box> i w razie potrzeby dołącz plik ponownie.
refusal-box-too-slow = Praca nad tym plikiem trwała zbyt długo, więc nic się nie zmieniło. Skopiuj tabele do nowego skoroszytu i wyślij go.

## Czego trwająca gra jeszcze nie pokazała

ui-unseen = Co zostało
ui-unseen-tiles = { "**" }Zostało w worku: { $n }**
ui-unseen-contracts = { "**" }Kontrakty, których nie widać: { $n }.** W talii jest ich { $deck }, a reszta na rękach graczy.
ui-unseen-discards = -# Odrzucone ({ $n }) wrócą dopiero wtedy, gdy skończy się talia.

## Napisy na obrazkach. Mają być krótkie: długi jest zmniejszany, a potem ucinany.

picture-round = Runda { $round }
picture-draft = Przywileje
picture-over = Koniec gry
picture-bag = Worek { $n }
picture-deck = Talia { $n }
picture-discards = Odrzucone { $n }

picture-inn-left = jeszcze { $n }
picture-price = Cena
picture-here = Tutaj
picture-you = Ty
picture-yours = Masz
picture-held = { $held } z { $needed }
picture-any-goods = dowolne towary
picture-any-tiles = dowolne żetony

picture-from-contracts = kontrakty
picture-from-tiles = żetony
picture-from-decrees = rozkazy
picture-from-head_start = fory
picture-ended-early = Gra skończyła się wcześniej, więc bursztyn nie rozstrzyga.
picture-total = razem
picture-chart = Bursztyn runda po rundzie

picture-guide-trip = Z Gospody do Zatoki Północnej i z powrotem
picture-guide-turn = W każdej turze masz dwie akcje
picture-guide-travel = Podróż
    .text = o jedno miejsce dalej
picture-guide-buy = Zakup
    .text = żeton z targu za 0–3 monety
picture-guide-tax = Podatek
    .text = weź 1 monetę
picture-guide-fulfil = Realizacja
    .text = oddaj towary za kontrakty
picture-guide-discard = Odrzucenie
    .text = wymień kontrakty na nowe
picture-guide-earn = Kontrakty dają bursztyn i monety
    .text = Płacisz całymi żetonami, bez reszty. Kamień szlachetny zastępuje dowolny towar.
picture-guide-end = Najwięcej bursztynu wygrywa
    .text = Po powrocie kupuj bursztyn w Gospodzie. Zakup ostatniego żetonu kończy grę.
picture-guide-any-six = 6 dowolnych

## Ilości. `.object` to biernik: „kupuje 1 tkaninę”; `.lacked` to dopełniacz: „brakuje 3 miodów”;
## `.each` stoi po słowach „2 żetony po”.

name-honey = { $n ->
        [one] { $n } miód
        [few] { $n } miody
       *[many] { $n } miodów
    }
    .object = { name-honey }
    .lacked = { $n ->
        [one] { $n } miodu
       *[other] { $n } miodów
    }
    .each = { $n ->
        [one] { $n } miodzie
       *[other] { name-honey }
    }
name-nuts = { $n ->
        [one] { $n } orzech
        [few] { $n } orzechy
       *[many] { $n } orzechów
    }
    .object = { name-nuts }
    .lacked = { $n ->
        [one] { $n } orzecha
       *[other] { $n } orzechów
    }
    .each = { $n ->
        [one] { $n } orzechu
       *[other] { name-nuts }
    }
name-wood = { $n ->
        [one] { $n } drewno
        [few] { $n } drewna
       *[many] { $n } drewien
    }
    .object = { name-wood }
    .lacked = { $n ->
        [one] { $n } drewna
       *[other] { $n } drewien
    }
    .each = { $n ->
        [one] { $n } drewnie
       *[other] { name-wood }
    }
name-cloth = { $n ->
        [one] { $n } tkanina
        [few] { $n } tkaniny
       *[many] { $n } tkanin
    }
    .object = { $n ->
        [one] { $n } tkaninę
        [few] { $n } tkaniny
       *[many] { $n } tkanin
    }
    .lacked = { $n ->
        [one] { $n } tkaniny
       *[other] { $n } tkanin
    }
    .each = { $n ->
        [one] { $n } tkaninie
       *[other] { name-cloth }
    }
name-gem = { $n ->
        [one] { $n } kamień szlachetny
        [few] { $n } kamienie szlachetne
       *[many] { $n } kamieni szlachetnych
    }
    .object = { name-gem }
    .each = { $n ->
        [one] { $n } kamieniu szlachetnym
       *[other] { name-gem }
    }
name-amber = { $n ->
        [one] { $n } bursztyn
        [few] { $n } bursztyny
       *[many] { $n } bursztynów
    }
    .object = { name-amber }
    .each = { $n ->
        [one] { $n } bursztynie
       *[other] { name-amber }
    }
name-amber-tile = { $n ->
        [one] żeton z { $n } bursztynem
       *[other] żeton z { $n } bursztynami
    }
    .object = { name-amber-tile }
name-coin = { $n ->
        [one] { $n } moneta
        [few] { $n } monety
       *[many] { $n } monet
    }
    .object = { $n ->
        [one] { $n } monetę
        [few] { $n } monety
       *[many] { $n } monet
    }
name-storm = burza
    .object = burzę
name-storms = { $n ->
        [few] { $n } burze
       *[many] { $n } burz
    }
name-copies = { name-tiles } po { $each }
name-goods = { $n ->
        [one] { $n } towar
        [few] { $n } towary
       *[many] { $n } towarów
    }
    .lacked = { $n ->
        [one] { $n } towaru
       *[other] { $n } towarów
    }
name-tiles = { $n ->
        [one] { $n } żeton
        [few] { $n } żetony
       *[many] { $n } żetonów
    }
    .lacked = { $n ->
        [one] { $n } żetonu
       *[other] { $n } żetonów
    }
name-any-goods = { $n ->
        [one] { $n } dowolny towar
        [few] { $n } dowolne towary
       *[many] { $n } dowolnych towarów
    }
name-any-tiles = { $n ->
        [one] { $n } dowolny żeton
        [few] { $n } dowolne żetony
       *[many] { $n } dowolnych żetonów
    }
name-no-tiles = brak żetonów
name-list = { $first } i { $last }

## Miejsca. `.short` stoi na planszy, gdzie mieści się około dziesięciu liter.

name-place-0 = Gospoda
    .to = do Gospody
    .at = w Gospodzie
    .short = Gospoda
name-place-1 = Czarny Młyn
    .to = do Czarnego Młyna
    .at = w Czarnym Młynie
    .short = Czarny Młyn
name-place-2 = Siedlisko nad Wodą
    .to = do Siedliska nad Wodą
    .at = w Siedlisku nad Wodą
    .short = Siedlisko
name-place-3 = Obozowisko
    .to = do Obozowiska
    .at = w Obozowisku
    .short = Obozowisko
name-place-4 = Stary Dąb
    .to = do Starego Dębu
    .at = przy Starym Dębie
    .short = Stary Dąb
name-place-5 = Bród
    .to = do Brodu
    .at = przy Brodzie
    .short = Bród
name-place-6 = Strażnica
    .to = do Strażnicy
    .at = w Strażnicy
    .short = Strażnica
name-place-7 = Zatoka Północna
    .to = do Zatoki Północnej
    .at = w Zatoce Północnej
    .short = Zatoka
# Nazwa od właściciela pudełka, której nie da się odmienić.
name-own-place = { $name }
    .to = do miejsca „{ $name }”
    .at = w miejscu „{ $name }”

## Gracze

name-camel = Wielbłąd
name-donkey = Osioł
name-elephant = Słoń
name-alpaca = Alpaka
name-mule = Muł
name-reindeer = Renifer
name-level-easy = łatwy
name-level-normal = zwykły
name-level-hard = trudny
name-level-master = mistrzowski
name-computer = { $player } (komputer, { $level })

## Przywileje

name-privilege-double_tax = Poborca
    .text = Podatek daje 2 monety.
name-privilege-free_travel = Wolna droga
    .text = Pierwsza Podróż w turze nie zużywa akcji.
name-privilege-bulk_buy = Hurt
    .text = Jednym Zakupem bierzesz dowolnie wiele tutejszych żetonów.
name-privilege-discount = Ulga
    .text = Kontrakty na towary wymagają o jeden towar mniej.
name-privilege-swap = Zamiana
    .text = Jedną akcją zamieniasz miejscami dwa tutejsze żetony.
name-privilege-all_wild = Alchemia
    .text = Twoje towary liczą się jak kamienie szlachetne.
name-privilege-bargain = Okazja
    .text = Żeton z jednym symbolem kosztuje cię najwyżej 1 monetę.
name-privilege-big_hand = Pełna ręka
    .text = Masz na ręce 6 kontraktów.

## Rozkazy

name-decree-three_contracts = 3 kontrakty
    .text = Kto pierwszy zrealizuje 3 kontrakty: { $reward }.
name-decree-eight_tiles = 8 żetonów
    .text = Kto pierwszy będzie mieć 8 żetonów: { $reward }.
name-decree-reach_bay = Do zatoki
    .text = Kto pierwszy dotrze na koniec traktu: { $reward }.
name-decree-eight_coins = 8 monet
    .text = Kto pierwszy będzie mieć 8 monet: { $reward }.
name-decree-eight_amber = 8 bursztynów
    .text = Kto pierwszy zdobędzie 8 bursztynów: { $reward }.
name-decree-return_home = Powrót
    .text = Kto pierwszy wróci z wyprawy: { $reward }.

import pickle
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats.components import (
    ComponentsError,
    default_components,
    default_file,
    read_components,
)
from engine.formats.fairness import check_shuffle
from engine.formats.record import Record, read_record, write_record
from engine.model.pieces import Contract
from engine.rules.deal import make_deal, start
from tests.saved import fuzz, however_saved

TEXT = default_file().decode()
BOX = default_components()
C01 = "c01 = { needs = { honey = 2 }, coins = 3, amber = 1 }"
POLISH = {"honey": "miód", "nuts": "orzechy", "wood": "drewno", "cloth": "tkaniny"}
POLISH |= {"gem": "kamienie szlachetne", "amber": "bursztyn", "coins": "monety", "tiles": "płytki"}
IN_POLISH = re.sub("|".join(POLISH), lambda word: POLISH[word[0]], TEXT)


def small_set(tiles, cards=18):
    lines = [f"k{n} = {{ needs = {{ any = 1 }}, coins = 0, amber = 0 }}" for n in range(cards)]
    return "\n".join(["[tiles]", tiles, "[contracts]", *lines])


def test_the_stand_in_set_has_the_boxs_totals_and_its_three_printed_cards():
    assert (len(BOX.tiles), len(BOX.contracts), BOX.places) == (92, 52, {})
    assert {
        Contract("c43", (1, 1, 1, 1), 0, 0, 4, 4),
        Contract("c46", (0, 0, 0, 0), 6, 0, 3, 3),
        Contract("c51", (0, 0, 0, 0), 0, 5, 2, 5),
    } < set(BOX.contracts)
    assert pickle.loads(pickle.dumps(BOX)) == BOX


@however_saved
def test_it_reads_the_same_however_it_was_saved(save):
    box = read_components(save(IN_POLISH + '4 = "Świątynia Źródeł"'))
    assert box == BOX._replace(places={"4": {"*": "Świątynia Źródeł"}})


TYPED = {
    "no diacritics": IN_POLISH.replace("ó", "o").replace("ł", "l"),
    "decomposed": unicodedata.normalize("NFD", IN_POLISH),
    "capitals": re.sub(r"\bC(?=\d)", "c", IN_POLISH.upper()),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "spaces in keys": TEXT.replace("honey1", "Honey 1").replace("c01", '" c01 "'),
    "dotted keys": TEXT.replace(C01, "c01.needs.miód = 2\nc01.coins = 3\nc01.amber = 1"),
}


@pytest.mark.parametrize("way", TYPED)
def test_it_reads_the_same_however_it_was_typed(way):
    assert read_components(TYPED[way].encode()) == BOX


def test_place_names_are_for_every_language_or_for_one():
    box = read_components(TEXT + '6 = " Wieża  = #1 "\n5 = { PL = "Bród", en-gb = "Ford" }')
    assert box.places == {"5": {"pl": "Bród", "en-GB": "Ford"}, "6": {"*": "Wieża = #1"}}


def test_the_smallest_set_deals_a_full_table():
    box = read_components(small_set("wood1 = 12\nwood3 = 16"))
    assert [len(seat.hand) for seat in start(make_deal(*box[:2], 6, "x")).seats] == [3] * 6


def card(line):
    return TEXT.replace(C01, line)


FAULTS = {
    'card "c01", needs: "hony" is not one of honey': TEXT.replace("{ honey = 2 }", "{ hony = 2 }"),
    'card "c01", needs gives honey twice': card(C01.replace("= 2", "= 2, miód = 1")),
    'card "c01" has no "amber"': card(C01.replace(", amber = 1", "")),
    'card "c01": "ambre" is not one of': card(C01.replace("amber", "ambre")),
    'card "c01": coins must be a whole number from 0 to 99, not 2.5': card(C01.replace("3", "2.5")),
    'card "c01": honey must be a whole number from 0 to': card(C01.replace("2", "true")),
    'card "c01" needs 13 goods': card(C01.replace("= 2", "= 7, wood = 6")),
    'card "c01" must be a table': card("c01 = 3"),
    "an id has at most 16": card("x" * 14 + C01),
    "an id takes letters": card(C01.replace("c01", '"@everyone"')),
    "an id must be one word": card("my " + C01),
    'letter case aside, has "c02" twice': card(C01.replace("c01", "C02")),
    'coins = 3, amber = 1 }": this name is given twice': card(C01.replace("c01", "c02")),
    '"c01 = { needs = { honey = 2 }, coins = 3": this is not TOML': card(C01[:-13]),
    '"honey4" is not a tile': TEXT.replace("honey3", "honey4"),
    'gives honey1 twice, as "honey1" and "miód1"': TEXT.replace("honey3", "miód1"),
    'leave out "storm"': TEXT.replace("honey3", "storm"),
    'leave out "amber3"': TEXT.replace("honey3", "amber3"),
    "not -1": small_set("wood1 = -1"),
    "not a huge number": small_set("wood1 = 0x" + "f" * 9000),
    "thousands of digits": small_set("wood1 = " + "9" * 9000),
    "1001 tiles, over the limit": small_set("wood1 = 1000\ngem1 = 1"),
    "markets take 28 tiles, and the set has 27": small_set("wood1 = 27"),
    "double amber, and the set has 11": small_set("wood2 = 11\ngem2 = 30"),
    "dealt 18 contracts, and the set has 17": small_set("wood1 = 28", cards=17),
    "501 contracts, over the limit": small_set("wood1 = 28", cards=501),
    '"place" is not one of': TEXT.replace("[places]", "[place]"),
    '"8" is not one of': TEXT + '8 = "Moon"',
    "limit of 32 characters": TEXT + f'4 = "{"a" * 33}"',
    "cannot be shown": TEXT + '4 = "a\\u202eb"',
    "not a language's code": TEXT + '4 = { polski = "Dąb" }',
    'place 4 has "pl" twice': TEXT + '4 = { pl = "Dąb", PL = "Buk" }',
    "straight quotes": TEXT + "4 = „Dąb”",
    'no "tiles"': "",
    "nested more than 64": "a." * 50_000 + "a = 1",
    "64 levels deep": "a = " + "[" * 50_000,
    "limit of 256 KiB": "#" * 300_000,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(ComponentsError, match=re.escape(cause)):
        read_components(FAULTS[cause].encode())


BODY = re.sub("#.*", "", TEXT) + '4 = { pl = "Dąb" }'
pieces = st.sampled_from([*"\"'=[]{},.\n#\\-09 ", "1979-05-27", "true", "nan", "miód", "any"])


@fuzz
@given(
    st.sampled_from([word.span() for word in re.finditer(r"\w+|\S", BODY)]),
    st.lists(pieces | st.characters(codec="utf-8"), max_size=3).map("".join),
)
def test_any_edit_gives_a_set_that_can_be_dealt_and_stored_or_a_refusal(span, typed):
    try:
        box = read_components((BODY[: span[0]] + typed + BODY[span[1] :]).encode())
    except ComponentsError as error:
        message = str(error)
    else:
        record = Record(make_deal(*box[:2], 6, "x"), seed="x", places=box.places)
        assert read_record(write_record(record)) == record
        assert check_shuffle(record)
        return
    assert message.isprintable()


@pytest.mark.parametrize("text", [TEXT, IN_POLISH], ids=["valid TOML", "keys without quotes"])
@pytest.mark.parametrize(
    ("written", "name"),
    [
        ('"""\nStary Dąb.\n"""', "Stary Dąb."),
        ("'''\nBród = Dąb]\n'''", "Bród = Dąb]"),
        ('"""Stary "Dąb." \\\n  Wieża."""', 'Stary "Dąb." Wieża.'),
        ('"Kuźnia 👩\u200d🔧"', "Kuźnia 👩\u200d🔧"),
        ('"Łoś \U0001face"', "Łoś \U0001face"),
        ('"Stary\u00a0Da\u0328b\u200b"', "Stary Dąb"),
        ('"Dąb" # ' + "i tak dalej. " * 100, "Dąb"),
    ],
)
def test_a_string_is_read_as_it_stands(text, written, name):
    assert read_components(f"{text}4 = {written}".encode()).places == {"4": {"*": name}}


def faults_in(text):
    with pytest.raises(ComponentsError) as caught:
        read_components(text)
    return caught.value.faults


def test_every_fault_is_reported_at_once_and_each_only_once():
    text = card("c01 = { needs = { hony = 2, nuts = 13 }, coins = -1, ambre = 1 }")
    for right, wrong in [
        ("honey3", "honey4"),
        ("gem1 = 7", 'gem1 = "7"'),
        ("{ nuts = 2 }", "{ nuts = 2"),
        ("{ wood = 2 }", "{ wood: 2 }"),
        ("c05", "C04"),
    ]:
        text = text.replace(right, wrong)
    found = faults_in(text + '4 = ""\n9 = "Moon"')
    wanted = ["c02", "c03", "honey4", "gem1", "ambre", "hony", "nuts must", "coins must"]
    wanted += ['"c04" twice', '"9"', "place 4"]
    assert all(cause in fault for cause, fault in zip(wanted, found, strict=True))


def test_one_broken_line_raises_no_false_alarms():
    assert len(faults_in(TEXT.replace("[contracts]", "[contracts"))) == 1
    assert len(faults_in(small_set("wood1 == 28").replace("k3 =", "k3"))) == 2

import copy
import json
import pickle
from dataclasses import replace
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.formats.record import (
    MAX_RECORD_BYTES,
    Record,
    RecordError,
    read_record,
    replay,
    write_record,
)
from engine.rules.apply import play_turn
from tests.kit import DATA, dealt, ids
from tests.saved import fuzz, however_saved

TEXT = (DATA / "example-record.json").read_text("utf-8")
EXAMPLE = json.loads(TEXT)
RECORD = read_record(TEXT)
LAST = len(EXAMPLE["turns"])
GONE = object()


def edited(changes):
    """The example, with values set at paths such as "deal/markets/0"."""
    document = copy.deepcopy(EXAMPLE)
    for path, value in changes.items():
        *parents, key = [int(part) if part.isdigit() else part for part in path.split("/")]
        holder = document
        for parent in parents:
            holder = holder[parent]
        if value is GONE:
            del holder[key]
        else:
            holder[key] = value
    return json.dumps(document)


def fault(data):
    with pytest.raises(RecordError) as caught:
        replay(read_record(data))
    assert str(caught.value).isprintable()
    return caught.value


def test_a_record_is_written_as_the_example_is_and_reads_back_exactly():
    assert write_record(RECORD).replace('  "rules": 1,\n', "").strip() == TEXT.strip()
    record = Record(dealt(6), seed="test", places={"4": {"*": 'Dąb "Bartek"'}, "5": {"pl": "Bród"}})
    assert read_record(write_record(record).encode()) == record


def test_extra_keys_are_written_whatever_they_hold_but_never_over_our_own():
    names = ['Zośka", "players": 6', "\ud83d"]
    assert json.loads(write_record(RECORD, names=names).encode())["names"] == names
    with pytest.raises(ValueError, match="players"):
        write_record(RECORD, players=names)


@however_saved
def test_it_reads_the_same_however_it_was_saved(save):
    assert read_record(save(TEXT.replace("honey", "miód"))) == RECORD


def test_letter_case_and_stray_spaces_do_not_matter():
    head, _, tail = TEXT.partition('"deal"')
    salt = RECORD.deal.salt
    tail = tail.upper().replace('["', '[" ').replace('", ', ' ", ').replace(salt.upper(), salt)
    assert read_record(head.replace('"needs"', '" Needs"') + '"Deal"' + tail) == RECORD


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": 1},
        {"Players": ["Ola", "Jan"], "names": {"0": [None]}, "deal/note": 1},
        {"contracts/c01/title": "Mead", "contracts/c01/needs/wood": 0},
        {"contracts/spare": EXAMPLE["contracts"]["c01"]},
        {"seed": 5, "commitment": ["x"]},
        {"seed": "x", "commitment": "y", "shuffle": "another writer's"},
        {"shuffle": {"by": "hand"}},
        {"places": ["Inn", "Mill"]},
        {"places": {"4": "Oak"}},
        {"places": {"4": {"en": "\ud800"}}},
        {"places": {"north": {"en": "Bay"}}},
    ],
)
def test_what_a_reader_does_not_know_is_ignored(changes):
    assert read_record(edited(changes)) == RECORD


def test_an_unknown_key_may_hold_repeats_and_huge_numbers():
    assert read_record('{"x": 1, "x": {"a": NaN, "a": ' + "9" * 5000 + "}," + TEXT[1:]) == RECORD


def test_the_mix_is_anyones():
    changes = {"deal/markets/0": ["storm", "gem2", "amber3", "storm"], "deal/bag": [], "turns": []}
    changes |= {"deal/deck": ["c01", "c02", "c03", "c04"], "deal/decrees": ["reach_bay"]}
    game = replay(read_record(edited(changes)))
    assert [ids(seat.hand) for seat in game.seats] == ["c01 c02 c03", "c04", ""]


@pytest.mark.parametrize("spell", [str.upper, " {} ".format, "ż{}".format])
def test_the_reshuffle_hashes_the_salt_and_ids_exactly_as_spelled(spell):
    names, salt = list("abcdef"), " SaLt "
    changes = {
        "contracts": {spell(name): EXAMPLE["contracts"]["c01"] for name in names},
        "deal/deck": [spell(name).strip().lower() for name in names],
        "deal/salt": salt,
        "deal/privileges": [],
        "turns": [["discard " + " ".join(spell(name).lower() for name in "abc"), "tax"]],
    }
    record = read_record(edited(changes))
    # Five more discards, so that the deck left over shows the order.
    spare = tuple(record.deal.deck[0]._replace(id=name) for name in "vwxyz")
    game = replay(replace(record, turns=()))
    game = play_turn(game._replace(stock=game.stock._replace(discards=spare)), record.turns[0])
    pile = [*map(spell, "abc"), *"vwxyz"]
    pile.sort(key=lambda name: sha256(f"{salt}:1:{name}".encode()).hexdigest())
    assert [card.id for card in game.stock.deck] == pile[3:]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        *[({key: GONE}, f'no "{key}"') for key in EXAMPLE],
        *[({f"deal/{key}": GONE}, f'no "{key}"') for key in EXAMPLE["deal"]],
        ({"format": 2, "deal": GONE}, "format version 2 is unknown"),
        ({"rules": 3}, "rules version 3 is unknown"),
        ({"rules": 2}, 'must be 1, since the deal has no "head_start"'),
        ({"deal/head_start": [0, 1, 2]}, 'must be 2, since the deal has a "head_start"'),
        ({"rules": 2, "deal/head_start": [0, 2]}, "head_start must list 3 seats, not 2"),
        ({"rules": 2, "deal/head_start": [0, 2, 100]}, "from 0 to 99, not 100"),
        ({"rules": 2, "deal/head_start": [0, 2, -1]}, "not -1"),
        ({"format": True}, "not true"),
        ({"players": 7}, "from 2 to 6, not 7"),
        ({"players": 3.0}, "not 3.0"),
        ({"players": "3"}, 'not "3"'),
        ({"players": 10**400}, "not a huge number"),
        ({"contracts/c05/coins": True}, 'card "c05": coins'),
        ({"contracts/c05/amber": -1}, 'card "c05": amber'),
        ({"contracts/c05/needs": {}}, "needs nothing"),
        ({"contracts/c05/needs": {"wood": 21, "nuts": 20}}, "limit of 40"),
        ({"contracts/c05/needs": {"gem": 1}}, '"gem" is not one of honey'),
        ({"contracts/c05/needs": {"any": 2, "wood": 1}}, "just one of"),
        ({"contracts/c05/needs": {"honey": 2, "miód": 1}}, 'honey twice, as "honey" and "miód"'),
        ({"contracts/c 5": EXAMPLE["contracts"]["c01"]}, "one word"),
        ({"contracts/\udc00": EXAMPLE["contracts"]["c01"]}, "one word"),
        ({"contracts": []}, "contracts must be a table"),
        ({"deal/markets/6": GONE}, "7 places, not 6"),
        ({"deal/markets/2/3": GONE}, "market 3 must have 4 tiles, not 3"),
        ({"deal/markets/0/0": None}, "market 1: null is not a tile"),
        ({"deal/bag/0": "gem3"}, '"gem3" is not a tile'),
        ({"deal/bag": ["storm"] * 2001}, "limit of 2,000"),
        ({"deal/deck/1": "C05"}, 'the deck has "c05" twice'),
        ({"deal/deck/1": "c99"}, 'no card "c99"'),
        ({"deal/deck/1": ["c14"]}, "not a list"),
        ({"deal/salt": 5}, "salt must be text"),
        ({"deal/salt": "\ud800"}, "half of a Unicode character"),
        ({"deal/privileges/7": GONE}, "all 8 or none"),
        ({"deal/privileges/7": "swap"}, '"swap" twice'),
        ({"deal/decrees/0": "eight_wives"}, "not one of three_contracts"),
        ({"turns": {}}, "turns must be a list"),
        ({"turns": [[]] * 50_001}, "limit of 50,000"),
    ],
)
def test_faults_that_belong_to_no_turn(changes, cause):
    error = fault(edited(changes))
    assert (cause in str(error), error.turn) == (True, None), error


def test_ids_that_differ_in_case_alone_must_be_named_exactly():
    card = EXAMPLE["contracts"]["c01"]
    changes = {"contracts": {"Ab": card, "aB": card}, "deal/deck": ["aB", "Ab"], "turns": []}
    assert ids(read_record(edited(changes)).deal.deck) == "aB Ab"
    assert 'could be the card "Ab" or "aB"' in str(fault(edited(changes | {"deal/deck": ["ab"]})))


FILES = {
    "empty": b" \n",
    "not JSON at line 1, column 1": b"```json\n{}",
    "not JSON at line 9": TEXT[:300],
    "must be a table": b"[]",
    "not text": b"\x89PNG\r\n\x1a\n\0\0",
    "not text in UTF-8, UTF-16": TEXT.encode("utf-16")[:-1],
    "players twice": '{"players": 2,' + TEXT[1:],
    'contracts has "c01" twice': TEXT.replace('"c02": {', '"c01": {'),
    "nested more than 64": '{"x": ' + "[" * 64 + "]" * 64 + "," + TEXT[1:],
    "2,005 keys, over the limit": "{" + '"x": 1,' * 2000 + TEXT[1:],
    "64 levels deep": b"[" * 100_000,
    "limit of 8,192 KiB": b" " * (MAX_RECORD_BYTES + 1),
}


@pytest.mark.parametrize("cause", FILES)
def test_files_that_cannot_be_read(cause):
    error = fault(FILES[cause])
    assert (cause in str(error), error.turn) == (True, None), error


@pytest.mark.parametrize(
    ("changes", "turn", "cause"),
    [
        ({"turns/0": ["pick discount"]}, 1, "three leftmost"),
        ({"turns/0": []}, 1, "picked first"),
        ({"turns/3": ["travel"]}, 4, "1 of its actions unused"),
        ({"turns/3": ["tax", "tax", "tax"]}, 4, "no actions left"),
        ({"turns/3": ["tax", "tax", "end"]}, 4, "implied"),
        ({"turns/3": ["tax", "discard c99"]}, 4, 'no card "c99"'),
        ({"turns/3": ["tax", "discard c13"]}, 4, "c13 is not in"),
        ({"turns/3": "tax"}, 4, "must be a list"),
        ({"turns/3": ["tax", 1]}, 4, "must be text"),
        ({"turns/3": ["\x1b[2J\ud800"]}, 4, "not an action"),
        ({"turns/3": ["tax"], "turns/9": ["dance"]}, 4, "unused"),
        ({"turns/3": ["dance"], "turns/9": ["tax"]}, 4, "not an action"),
        ({f"turns/{LAST - 1}": [*EXAMPLE["turns"][-1], "tax"]}, LAST, "game is over"),
        ({"turns": [*EXAMPLE["turns"], []]}, LAST + 1, "game is over"),
    ],
)
def test_the_first_faulty_turn_is_named(changes, turn, cause):
    error = pickle.loads(pickle.dumps(fault(edited(changes))))
    assert (cause in str(error), error.turn) == (True, turn), error


def test_a_stored_game_of_later_rules_is_not_replayed_under_these():
    with pytest.raises(RecordError, match="rules version 3"):
        replay(replace(RECORD, rules=3))


def paths(value, prefix=""):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in list(children)[:7]:
        yield f"{prefix}{key}"
        if isinstance(child, dict | list):
            yield from paths(child, f"{prefix}{key}/")


def reads_soundly(data):
    try:
        record = read_record(data)
        replay(record)
    except RecordError as error:
        return str(error).isprintable() and len(str(error)) < 400
    return read_record(write_record(record).encode()) == record


words = st.sampled_from(["c01", "storm", "gem1", "tax", "swap", "any", "sha256-1", "4", "buy 1"])
texts = words | st.text(st.characters(), max_size=5)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


@fuzz
@given(st.sampled_from([*paths(EXAMPLE), "rules", "shuffle", "places"]), values)
def test_any_value_anywhere_gives_a_record_or_a_refusal(path, value):
    assert reads_soundly(edited({path: value}))


@fuzz
@given(st.integers(0, len(TEXT)), st.integers(0, 20), st.binary(max_size=6))
def test_any_damage_gives_a_record_or_a_refusal(at, cut, noise):
    data = TEXT.encode()
    assert reads_soundly(data[:at] + noise + data[at + cut :])

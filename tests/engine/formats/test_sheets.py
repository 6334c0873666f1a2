"""A box from a workbook or a CSV, as people really save them."""

import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook, load_workbook

from engine import default_components
from engine.formats.box_identity import box_id
from engine.formats.components import default_file
from engine.formats.sheets.delimited import write_csv
from engine.formats.sheets.model import BoxFaults
from engine.model.pieces import Contract
from renderers.text import box_sheets
from renderers.text.box_text import fault_text
from renderers.text.words import languages, words_in
from tests.kit import DATA

SHIPPED = default_components()
CLEAN = "honey,wood,any,coins,amber,copies\n2,1,,3,2,10\n,,6,0,4,9\n"
CARDS = [((2, 0, 1, 0), 0, 0, 3, 2)] * 10 + [((0, 0, 0, 0), 6, 0, 0, 4)] * 9
OWN = SHIPPED._replace(
    tiles=SHIPPED.tiles[1:],
    contracts=(Contract("-own", (0, 0, 0, 0), 0, 12, 99, 0), *SHIPPED.contracts[1:]),
    places={"1": {"*": "=1+1"}, "4": {"pl": "Dąb", "en": "'@Oak"}, "5": {"*": "007"}},
)


def read(data, name="box.csv", base=SHIPPED):
    return box_sheets.read_back(name, data.encode() if isinstance(data, str) else data, base).box


def faults(data, name="box.csv"):
    with pytest.raises(BoxFaults) as caught:
        read(data, name)
    for words in map(words_in, languages()):
        assert all("{" not in fault_text(words, each) for each in caught.value.faults)
    return [(each.row, each.kind) for each in caught.value.faults]


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def repacked(data, name, change):
    file = BytesIO()
    with (
        zipfile.ZipFile(BytesIO(data)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("box", "base"), [(SHIPPED, OWN), (OWN, SHIPPED)])
def test_a_written_box_reads_back_whole_over_any_other(language, box, base):
    words = words_in(language)
    assert read(box_sheets.workbook(box, words), "box.xlsx", base) == box
    for rows in box_sheets.TABLES.values():
        base = read(write_csv(rows(box, words)), base=base)
    assert base == box


def test_a_name_like_a_formula_is_written_as_text():
    words = words_in("en")
    cell = load_workbook(BytesIO(box_sheets.workbook(OWN, words)))["Places"]["B3"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=1+1", "s", True)
    assert b"1,'=1+1," in write_csv(box_sheets.TABLES["places"](OWN, words))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nMy box, typed in May;;\n\n" + CLEAN.replace(",", ";").replace("\n", "\n;;;\n"),
        "Miód; DREWNO ;Dowolne;monety;Bursztyn;Kopie\n2,0;1;-;3.0; 2 ;10\n;;6;;4;9".encode(
            "cp1250"
        ),
        'copies,notes,amber,coins,any,wood,honey\n10,"mine, worn",2,3,,1,"2,0"\n9,,4,0,6\n',
        CLEAN + "5,,,1,1,0\nTotal cards:,,,,,19\nChecked on Sunday",
        ",honey,wood,any,coins,amber,copies,notes\n1,2,1,,3,2,10,razem\n2,,,6,0,4,9,2",
    ],
    ids=["clean", "semicolons", "utf-16", "title", "polish", "reordered", "total", "numbered"],
)
def test_a_csv_as_it_is_really_saved_reads_like_a_clean_one(saved):
    box = read(saved)
    assert [card[1:] for card in box.contracts] == CARDS
    assert len({card.id for card in box.contracts}) == len(CARDS)
    assert box.tiles == SHIPPED.tiles


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.csv"])
def test_a_file_that_libreoffice_saved_is_read_with_its_formulas_values(name):
    box = read((DATA / "box-files" / name).read_bytes(), name)
    assert [card[1:] for card in box.contracts] == CARDS


def test_what_a_file_leaves_out_stays_and_an_empty_name_is_the_usual_one():
    box = read("place,name\n1,\n6,Wieża\n", base=OWN)
    assert box == OWN._replace(
        places={"4": OWN.places["4"], "5": {"*": "007"}, "6": {"*": "Wieża"}}
    )
    assert read('[places]\n6 = "Wieża"', "box.txt", OWN).contracts == OWN.contracts
    assert read(default_file(), "box.toml", OWN)[:2] == SHIPPED[:2]


def test_boxes_with_the_same_pieces_are_the_same_whatever_their_ids_and_order():
    renamed = tuple(card._replace(id=f"x{card.id}") for card in reversed(SHIPPED.contracts))
    assert box_id(SHIPPED._replace(contracts=renamed)) == box_id(SHIPPED) != box_id(OWN)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "id,honey,wood,any,coins,amber\na,2.5,,,1,1\nb,,,,1,1\nc,1,,2,1,1\nA,7,7,,1,1.000\n=,1,,,1,1,5",
            [
                *((2, "number"), (3, "needs-nothing"), (4, "needs-mixed"), (5, "needs-too-much")),
                *((5, "number"), (5, "id-twice"), (6, "no-heading"), (6, "id")),
            ],
        ),
        ("hony,coins,amber,amber\n1,1,1,1", [(1, "unknown-column"), (1, "column-twice")]),
        ("honey,amber\n1,1", [(1, "missing-column")]),
        ("honey,coins,amber\n1,1,1", [(0, "too-few-cards")]),
        ("honey,coins,amber,copies\n" + "1,1,1,500\n" * 1900, [(0, "too-many-cards")]),
        (
            "tile,icons,count\nsalt,1,1\ngem,3,1\nstorm,,9\nwood,1,9\ndrewno,1,2\nnuts,,4",
            [
                *((2, "unknown-tile"), (3, "too-many-icons"), (4, "added-by-the-game")),
                *((6, "tile-twice"), (7, "empty")),
            ],
        ),
        ("tile,icons,count\nwood,1,27", [(0, "tile-total")]),
        ("tile,icons,count\nwood,3,40", [(0, "too-few-modest")]),
        (
            f"place,name,language\n8,x\n1,a\n1,b\n2,c,Polish\n3,{'x' * 33}",
            [(2, "number"), (4, "place-twice"), (5, "language"), (6, "name")],
        ),
        ("", [(0, "no-table")]),
        ("1,2,3\n" + CLEAN, [(1, "above-header")]),
        ("type,symbols\n1,2", [(0, "no-header")]),
        (CLEAN + "tile,icons,count\nwood,1,40", [(4, "second-table")]),
        ("tile,icons,count,my count\nwood,1,40,41", [(1, "unknown-column")]),
        ("tile,icons,count\nwood,1,\n,2,5", [(2, "empty"), (3, "no-tile")]),
        ("?etony,monety,bursztyn\n3,1,1", [(1, "lost-letters")]),
        (",wood,coins,amber\n2,1,1,1", [(2, "no-heading")]),
        ('honey,coins,amber,notes\n1,1,1,"worn\n2,2,2,', [(2, "open-quote")]),
        ("\n" * 250_000 + "x", [(0, "too-many-rows")]),
        ("\n" * 2000 + CLEAN, [(0, "too-many-rows")]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_fault_is_given_at_once_with_its_row(text, expected):
    assert faults(text) == expected


def test_a_workbooks_faults_name_their_sheets_and_a_sheet_of_notes_is_left_alone():
    cards = [["honey", "coins", "amber", "copies"], ["=1+1", 1, 1, 20]]
    data = workbook(
        Notes=[["Typed in May"]], Karty=cards, Tiles=[["honey", 1, 10]], Again=cards[:1]
    )
    with pytest.raises(BoxFaults) as caught:
        read(data, "box.xlsx")
    first, *others = caught.value.faults
    assert fault_text(words_in("pl"), first).startswith("Karty, wiersz 2: „honey” to formuła bez")
    assert [(each.sheet, each.kind) for each in others] == [
        ("Tiles", "no-header"),
        ("Again", "table-twice"),
    ]


def test_files_that_cannot_be_read_are_told_what_to_send_and_bombs_are_not_parsed():
    sound, sheet = workbook(Cards=[["honey", "coins", "amber"]]), "xl/worksheets/sheet2.xml"
    entities = b'<!DOCTYPE a [<!ENTITY b "c">]>'
    far_down = b'<row r="900000"><c r="A900000"><v>1</v></c></row></sheetData>'
    cases = {
        "photograph": ("box.JPG", b"\xff\xd8"),
        "other-spreadsheet": ("box.ods", sound),
        "other-format": ("box.xlsx", b"\xd0\xcf\x11\xe0\0\0\0\x01\x02"),
        "too-large": ("box.csv", b" " * (256 * 1024 + 1)),
        "too-many-sheets": ("box.xlsx", workbook(**{f"s{n}": [] for n in range(21)})),
        "too-many-rows": (
            "box.xlsx",
            repacked(sound, sheet, lambda xml: xml.replace(b"</sheetData>", far_down)),
        ),
    }
    for kind, (name, data) in cases.items():
        assert faults(data, name) == [(0, kind)]
    for damaged in (sound[:-30], repacked(sound, sheet, lambda xml: entities + xml)):
        assert faults(damaged, "box.xlsx") == [(0, "damaged")]
    other_method = BytesIO()
    with zipfile.ZipFile(other_method, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("xl/workbook.xml", "unbounded")
    assert faults(other_method.getvalue(), "box.xlsx") == [(0, "other-format")]
    for filler in (b" " * 11 * 2**20, b"<xf/>" * 500_000):
        bomb = repacked(sound, "xl/styles.xml", lambda xml, filler=filler: xml + filler)
        assert faults(bomb, "box.xlsx") == [(0, "unpacks-too-large")]

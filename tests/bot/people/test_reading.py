from datetime import UTC, date, datetime

import pytest

from bot.tables.model.refusals import Refusal
from bot.ui.reading.dates import coming_days, date_options, read_date
from bot.ui.reading.zones import read_zone, zones_like


def days_from(*day):
    return coming_days(None, int(datetime(*day, tzinfo=UTC).timestamp()), 30)


def reason(read, *given):
    with pytest.raises(Refusal) as refused:
        read(*given)
    return refused.value.reason


DATES = {
    29: "29/03|29.03.|29.3.2027|29-03-27|2027-03-29|2027/3/29|3/29|29 March|March 29th, 2027"
    "|the 29th of march|29 mar|29 marca 2027 r.|29 marzec|do 29 marca|Monday 29 March| ２９．０３ ",
    11: "11 marca|jutro|Jutro!|do jutra|tomorrow|Thursday|w czwartek",
    12: "pojutrze|in 2 days|piatek|do piątku",
    17: "za tydzień|in a week|next week|środa",
    20: "za 10 dni|in 10 days",
}
ZONES = {
    "Europe/Warsaw": "Kraków|krakow|Polska|POLAND|Warszawa|Łódź|Zakopane|Cracow|Gdańsk, Polska"
    "| europe/warsaw |13:00 · Warsaw (Europe/Warsaw)",
    "Europe/London": "Londyn|London|UK|Wielka Brytania|Manchester|Glasgow",
    "Europe/Berlin": "Niemcy|Monachium|Munich",
    "Europe/Kyiv": "Kijów|Kyiv|Ukraine",
    "America/New_York": "Nowy Jork|new_york|Boston",
    "America/Los_Angeles": "San Francisco|Seattle",
    "Asia/Kolkata": "India|Mumbai",
    "Asia/Calcutta": "Asia/Calcutta",
    "UTC": "utc|GMT",
}


def each_spelling(table):
    return [(text, meant) for meant, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("text", "day"), each_spelling(DATES))
def test_a_date_is_understood(text, day):
    assert read_date(text, days_from(2027, 3, 10), 1) == date(2027, 3, day)


@pytest.mark.parametrize("text", ["", "dziś", "10.03", "31.02", "29.03.2026", "soon", "9" * 6000])
def test_other_text_is_no_date(text):
    assert reason(read_date, text, days_from(2027, 3, 10), 1) == "bad-date"


def test_a_date_is_ambiguous_only_where_both_readings_are_near():
    days = days_from(2027, 2, 1)
    assert reason(read_date, "2/3", days) == "ambiguous-date"
    assert [option.value for option in date_options("pl", days, "2/3")] == [
        "2027-02-03",
        "2027-03-02",
    ]
    assert read_date("2.3", days) == date(2027, 3, 2)
    assert read_date("2/1", days_from(2026, 12, 25)) == date(2027, 1, 2)


@pytest.mark.parametrize(("text", "zone"), each_spelling(ZONES))
def test_a_place_is_understood_and_offered(text, zone):
    assert (read_zone(text), zones_like(text)) == (zone, [zone])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Australia", "ambiguous-zone"),
        ("Stany Zjednoczone", "ambiguous-zone"),
        ("UTC+2", "zone-is-offset"),
        ("Narnia", "unknown-zone"),
        ("../../etc/passwd", "unknown-zone"),
        ("", "unknown-zone"),
    ],
)
def test_other_text_is_no_zone(text, why):
    assert reason(read_zone, text) == why

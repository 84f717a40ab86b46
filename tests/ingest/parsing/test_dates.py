import pytest

from ingest.parsing.dates import resolve
from ingest.parsing.stamps import parse


def resolved(*written, chosen=None):
    return resolve([parse(stamp) for stamp in written], chosen)


@pytest.mark.parametrize(
    "written",
    [
        "19.03.2025 14:05",
        "19.03.25 14:05",
        "3/19/25 2:05\u202fPM",
        "3/19/25, 2:05\xa0p.\xa0m.",
        "19/03/2025, 2:05 pm",
        "2025-03-19 14:05",
        "2025/3/19 下午2:05",
        "2025. 3. 19. 오후 2:05",
        "2025年3月19日 14:05",
        "19-Mar-25 2:05 PM",
        "Mar 19, 2025 at 2:05:00 PM",
        "19 марта 2025\u202fг., 14:05:00",
        "19. März 2025 um 14:05",
        "mar., 19 de marzo de 2025, 14:05",
        "19.3.2025 klo 14.05",
        "19/03/25 14.05",
        "۱۹/۰۳/۲۰۲۵ ۰۲:۰۵ ب.ظ",
        "۱۴۰۳/۱۲/۲۹،\u200f ۱۴:۰۵",
        "۲۹ اسفند ۱۴۰۳ ۱۴:۰۵",
        "١٩\u200f/٣\u200f/٢٠٢٥ ٢:٠٥ م",
        "19/3/2568 14:05",
        "14:05, 19/03/2025",
        "19/03/2025, 2:05 PTG",
        "to 19.3.2025 2.05 ip.",
        "19.03.2025 öğleden sonra 2:05",
        "19/03/2025, 2:05 de l’après-midi",
        "19/3/2025 2:05 بعد الظهر",
    ],
)
def test_every_locale_gives_the_same_moment(written):
    dates = resolved(written)
    assert (dates.timestamps, dates.ambiguous) == (["2025-03-19 14:05:00"], False)


@pytest.mark.parametrize(
    ("written", "time"),
    [("12:30 نیمه\u200cشب", "00:30"), ("9:30 вечора", "21:30"), ("öğleden önce 10:30", "10:30"), ("12:30 TO", "00:30")],
)
def test_a_part_of_the_day_tells_the_hour(written, time):
    assert parse(f"19.03.2025 {written}").time == f"{time}:00"


def test_twelve_is_the_start_of_each_half_day():
    assert [parse(f"3/19/25 12:30 {half}").time for half in ("AM", "PM")] == ["00:30:00", "12:30:00"]


@pytest.mark.parametrize("written", ["hello", "19.03.2025", "19.03.2025 25:61", "see you at 14:05", "3.50"])
def test_other_text_is_no_stamp(written):
    assert parse(written) is None


@pytest.mark.parametrize(
    ("days", "first", "ambiguous"),
    [
        (["04/05/23", "19/05/23"], "2023-05-04", False),
        (["04/05/23", "04/19/23"], "2023-04-05", False),
        (["11/01/23", "02/02/23"], "2023-01-11", False),
        (["01/11/23", "02/10/23"], "2023-01-11", False),
        (["04/05/23", "05/05/23"], "2023-05-04", True),
        (["04/05/23", "04/06/23"], "2023-04-05", True),
        (["05/05/23"], "2023-05-05", False),
        (["20.06.19"], "2019-06-20", False),
        (["24/03/09", "24/03/10", "24/03/31"], "2024-03-09", False),
        (["6/7/23", "6/30/23", "30/6/2023"], "2023-06-07", False),
    ],
)
def test_the_whole_file_decides_the_order(days, first, ambiguous):
    dates = resolved(*(f"{day} 10:00" for day in days))
    assert (dates.timestamps[0][:10], dates.ambiguous) == (first, ambiguous)


def test_the_chosen_order_is_followed_unless_it_is_impossible():
    assert resolved("04/05/23 10:00", chosen="mdy").timestamps == ["2023-04-05 10:00:00"]
    assert resolved("04/05/23 10:00", "19/05/23 10:00", chosen="mdy").timestamps[0] == "2023-05-04 10:00:00"

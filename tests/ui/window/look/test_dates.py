from datetime import date, datetime

import pytest
from PySide6.QtCore import QLocale

from ui.window.look import dates

MOMENT = datetime(2023, 3, 5, 14, 35, 20)


@pytest.fixture
def speak():
    before = QLocale()
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(before)


def spaced(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("locale", "this_year", "older", "clock"),
    [
        ("C", "March 5", "March 5, 2023", "14:35"),
        ("en_US", "March 5", "March 5, 2023", "2:35 PM"),
        ("en_GB", "5 March", "5 March 2023", "14:35"),
        ("ru_RU", "5 марта", "5 марта 2023 г.", "14:35"),
        ("fa_IR", "۱۴ اسفند", "۱۴ اسفند ۱۴۰۱", "۱۴:۳۵"),
        ("es_ES", "5 de marzo", "5 de marzo de 2023", "14:35"),
        ("lt_LT", "kovo 5 d.", "2023 m. kovo 5 d.", "14:35"),
        ("ja_JP", "3月5日", "2023年3月5日", "14:35"),
    ],
)
def test_each_locale_writes_its_own_way(speak, locale, this_year, older, clock):
    speak(locale)
    assert spaced(dates.day(MOMENT, today=date(2023, 3, 9))) == this_year
    assert spaced(dates.day(MOMENT, today=date(2025, 1, 1))) == older
    assert spaced(dates.clock(MOMENT)) == clock


def test_the_persian_year_turns_in_march(speak):
    speak("fa_IR")
    assert dates.day(MOMENT, today=date(2023, 3, 25)).endswith("۱۴۰۱")
    assert dates.duration(67) == "۱:۰۷"


def test_the_chat_list_date_gets_coarser_with_age(speak):
    speak("en_GB")
    assert dates.brief(MOMENT, datetime(2023, 3, 6, 9)) == "14:35"
    assert dates.brief(MOMENT, datetime(2023, 3, 8)) == "Sun"
    assert dates.brief(MOMENT, datetime(2023, 3, 12)) == "05/03/2023"


@pytest.mark.parametrize("timestamp", [None, "", "soon", "2023-02-30 10:00:00"])
def test_an_unreadable_timestamp_is_none(timestamp):
    assert dates.parse(timestamp) is None


def test_spanish_dates_are_written_in_full(qapp):
    before = QLocale()
    QLocale.setDefault(QLocale("es_ES"))
    try:
        assert dates.full(datetime(2023, 3, 5, 14, 35)) == "5 de marzo de 2023, 14:35"
    finally:
        QLocale.setDefault(before)

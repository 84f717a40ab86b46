import pytest

from tests.ingest.exports import chat_in, column


def table(folder, *dates, **options):
    rows = [f"msg_{n};Mira;FALSE;hi;{date};text" for n, date in enumerate(dates)]
    return chat_in(folder, "\r\n".join(["id;sender;mine;text;timestamp;type", *rows]), "a.csv", **options)


@pytest.mark.parametrize(
    "dates",
    [
        ("04.08.2023 9:11", "23.08.2023 13:11"),
        ("8/4/23 9:11 AM", "8/23/23 1:11 PM"),
        ("2023-08-04 09:11:00", "2023/8/23 13:11"),
        ("4 Aug 2023 09:11", "1402/06/01 13:11"),
        ("45142,38263889", "45161,54930556"),
    ],
)
def test_dates_as_a_spreadsheet_rewrites_them(tmp_path, dates):
    chat = table(tmp_path, *dates)
    assert (column(chat, "timestamp"), chat.warnings) == (["2023-08-04 09:11:00", "2023-08-23 13:11:00"], [])


def test_dates_that_read_either_way_are_asked_about(tmp_path):
    assert table(tmp_path, "04/08/2023 09:11").dates_ambiguous
    assert column(table(tmp_path, "04/08/2023", date_order="mdy"), "timestamp") == ["2023-04-08 00:00:00"]


def test_spaces_after_separators_and_a_capital_that_a_spreadsheet_added(tmp_path):
    chat = chat_in(tmp_path, "sender; text; type\nMira; hi; Text", "a.csv")
    assert (column(chat, "text"), column(chat, "type")) == (["hi"], ["text"])

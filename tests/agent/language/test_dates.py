from datetime import date

import pytest

from agent.language.dates import read_dates

TODAY = date(2024, 6, 12)  # a Wednesday


def spans(text, years=range(2023, 2024)):
    found = read_dates(text, TODAY, years)
    return [f"{first} {last}" if first != last else str(first) for first, last in found.spans] if found else []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("what did we do last March?", "2024-03-01 2024-03-31"),
        ("last June", "2023-06-01 2023-06-30"),
        ("in March last year", "2023-03-01 2023-03-31"),
        ("on the 5th of January, 2021", "2021-01-05"),
        ("Jan 5, 2021", "2021-01-05"),
        ("May 2020", "2020-05-01 2020-05-31"),
        ("21.01.2024", "2024-01-21"),
        ("1/21/24", "2024-01-21"),
        ("2024-01-21", "2024-01-21"),
        ("last winter", "2023-12-01 2024-02-29"),
        ("in 2021", "2021-01-01 2021-12-31"),
        ("last year", "2023-01-01 2023-12-31"),
        ("yesterday", "2024-06-11"),
        ("three days ago", "2024-06-09"),
        ("last Friday", "2024-06-07"),
        ("last week", "2024-05-30 2024-06-11"),
        ("прошлым летом", "2023-06-01 2023-08-31"),
        ("в марте прошлого года", "2023-03-01 2023-03-31"),
        ("8-го марта 2022 года", "2022-03-08"),
        ("две недели назад", "2024-05-26 2024-06-01"),
        ("позавчера", "2024-06-10"),
        ("اسفند ۱۴۰۲", "2024-02-20 2024-03-19"),
        ("۱۳ فروردين ۱۴۰۳", "2024-04-01"),
        ("۱۴۰۲/۱۰/۱۵", "2024-01-05"),
        ("تابستون پارسال", "2023-06-22 2023-09-22"),
        ("پارسال تابستون", "2023-06-22 2023-09-22"),
        ("دی‌ماه گذشته", "2023-12-22 2024-01-20"),
        ("سه روز پیش", "2024-06-09"),
        ("هفته‌ی پیش", "2024-05-30 2024-06-11"),
        ("دوشنبه‌ی گذشته", "2024-06-10"),
        ("去年三月我们去哪了", "2023-03-01 2023-03-31"),
        ("2022年十二月二十五號", "2022-12-25"),
        ("去年夏天", "2023-06-01 2023-08-31"),
        ("三天前", "2024-06-09"),
    ],
)
def test_a_date_is_read(text, wanted):
    assert spans(text) == [wanted]


@pytest.mark.parametrize("text", ["on 5 January", "5 января", "۵ ژانویه", "1月5日", "۱۵ دی"])
def test_a_date_without_a_year_stands_for_every_year(text):
    assert {"2023-01-05", "2024-01-05"} <= set(spans(text, range(2023, 2025)))


@pytest.mark.parametrize(
    "text",
    [
        "May I ask?",
        "did you fall?",
        "how is April",
        "مهر مادری",
        "31.02.2023",
        "45 March",
        "十三月",
        "it cost 2000",
        "",
    ],
)
def test_other_words_and_impossible_dates_are_no_date(text):
    assert spans(text) == []


def test_the_rest_of_the_text_is_kept():
    assert read_dates("Pasta on 29 Dec 2023, right?", TODAY, range(0)).rest.split() == ["pasta", "on", ",", "right?"]

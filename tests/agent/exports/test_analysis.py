from datetime import date

import lxml.html
import pytest

from agent.exports.analysis import analyse
from agent.exports.selection import Selection
from agent.profile.emotion import EmotionReader
from tests.agent.exports.shelf import ME, THEM, said


@pytest.fixture
def store(shelf):
    real = [
        said("the plum tree flowers", True, "2021-01-04 09:00:00"),
        said("I love the plum tree, I am so happy 😊", at="2021-01-04 09:00:30"),
        said("plum jam soon 😊", at="2021-01-04 09:01:00"),
        said("", at="2021-01-06 21:00:00", kind="sticker", emoji="🦆"),
        said("frost frost 🥶", at="2021-01-06 21:00:10", forwarded_from="Weather"),
        said("what a duck", True, "2021-01-06 21:05:10"),
        said("pinned a message", at="2021-01-06 21:06:00", kind="service"),
    ]
    made = [said("hello", True, "2021-01-10 13:00:00"), said("plum plum", at="2021-01-10 13:00:02", generated=True)]
    return shelf.persona(real, made)


def charts(store):
    return {chart.key: chart for chart in analyse(Selection(store)).charts}


def test_speakers_stand_side_by_side_and_generated_words_are_not_theirs(store):
    speakers = analyse(Selection(store)).speakers
    assert [(s.name, s.messages, s.starts, s.reply_seconds) for s in speakers] == [
        (THEM, 4, 1, 30),
        (ME, 2, 1, 300),
        (f"{THEM} (AI)", 1, 0, 2),
        (f"{ME}, to the AI", 1, 1, None),
    ]
    theirs = [[(f.text, f.point.value) for f in found] for found in (speakers[0].words, speakers[0].emoji)]
    assert theirs == [[("plum", 2)], [("😊", 2)]]
    assert [(f.text, f.point.messages) for f in speakers[0].stickers] == [("🦆", ["msg_4"])]


def test_each_point_knows_its_messages(store):
    found = charts(store)
    assert list(found) == ["time", "hours", "starts", "replies", "lengths", "emotions"]
    assert found["time"].labels == [date(2021, 1, day) for day in range(4, 11)]
    assert [point.value for point in found["time"].series[0].points] == [2, 0, 2, 0, 0, 0, 0]
    assert found["hours"].series[2].points[21].messages == ["msg_4", "msg_5", "msg_6"]
    assert found["replies"].series[1].points[1].messages == ["msg_6"]
    assert "msg_2" in found["emotions"].series[0].points[0].messages
    assert found["emotions"].labels == [date(2021, 1, 4), "AI"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Это Слива", "слива"),
        ("من می‌آیم", "می‌آیم"),
        ("我的李子ok", "李子"),
        ("そのカメラ", "カメラ"),
        ("es la de los ciruelos", "ciruelos"),
    ],
)
def test_favourite_words_in_any_script(shelf, text, word):
    (speaker,) = analyse(Selection(shelf.persona([said(text), said(text)]))).speakers
    assert [favourite.text for favourite in speaker.words] == [word]


def test_without_dates_the_order_stands_in_for_time(shelf):
    store = shelf.persona([said("I am so happy", n % 2 == 0, None) for n in range(40)])
    analysis = analyse(Selection(store))
    assert [chart.key for chart in analysis.charts] == ["time", "lengths", "emotions"]
    assert analysis.charts[0].labels[:2] == ["#1", "#3"] and "no dates" in analysis.notes[0]
    assert "no dates" in shelf.text(store, "analysis")


def test_a_wrong_year_does_not_stretch_the_chart(shelf):
    store = shelf.persona([said("hello", at=f"{year:04}-01-01 00:00:00") for year in (1, 2021, 9999)])
    assert len(charts(store)["time"].labels) == 3


def test_emotions_are_read_from_a_sample(shelf):
    class Counting(EmotionReader):
        texts = 0

        def read(self, texts):
            self.texts += len(texts)
            return [{"joy": 1.0}] * len(texts)

    reader = Counting(None)
    analyse(Selection(shelf.persona([said("fine") for _ in range(2000)])), lambda: reader)
    assert reader.texts == 480


def test_a_selfplay_has_two_generated_speakers(shelf):
    names = [speaker.name for speaker in analyse(Selection(shelf.selfplay())).speakers]
    assert names == [f"{THEM} (AI)", "Tomas Reyl (AI)", f"{ME}, to the AI"]


def test_a_bar_of_the_report_opens_its_messages(shelf, store):
    page = lxml.html.fromstring(shelf.text(store, "analysis"))
    (link,) = page.xpath(f"//section[@class='replies']//a[title='{ME}, 10 min: 100%']/@href")
    assert "what a duck" in page.get_element_by_id(link[1:]).text_content()

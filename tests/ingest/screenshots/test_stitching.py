import random
from itertools import permutations

import pytest

from ingest.screenshots.messages import ShotMessage
from ingest.screenshots.stitching import stitch

WORDS = "kettle garden string ladder parcel window thunder biscuit harbour violin meadow lantern".split()  # noqa: SIM905


def said(text, minute=None, mine=False):
    return ShotMessage(mine, text, minute=minute)


def texts(*shots):
    return [seen.text for seen in stitch(list(shots))]


@pytest.mark.parametrize("seed", range(30))
def test_any_overlapping_views_in_any_order_give_the_chat_back(seed):
    chance = random.Random(seed)
    chat = [
        said(chance.choice(["ok", " ".join(chance.sample(WORDS, 4))]), minute * 100, chance.random() < 0.5)
        for minute in range(14)
    ]
    shots = [chat[start : start + chance.randint(4, 7)] for start in range(0, 13, 3)]
    chance.shuffle(shots)
    assert stitch(shots) == chat


def test_two_real_oks_stay_two():
    before, after = said("the kettle is on", 1, mine=True), said("see you in the garden", 9, mine=True)
    assert texts([before, said("ok", 2)], [said("ok", 5), after]).count("ok") == 2
    assert texts([before, said("ok")], [said("ok"), after]).count("ok") == 2
    assert texts([before, said("ok", 2)], [said("ok", 2, mine=True), after]).count("ok") == 2
    assert texts([before, said("ok", 2), said("ok", 2)], [said("ok", 2), said("ok", 2), after]).count("ok") == 2


def test_one_ok_seen_twice_is_one():
    assert texts([said("tea?", 1), said("ok", 2)], [said("ok", 2), said("good", 3)]) == ["tea?", "ok", "good"]


def test_a_misread_letter_is_the_same_message_but_another_number_is_not():
    assert len(texts([said("meet me by the harbour")], [said("meet rne by the harbour")])) == 1
    assert len(texts([said("meet me by the harbour at 5")], [said("meet me by the harbour at 6")])) == 2


def test_a_bubble_cut_by_the_screen_gives_way_to_the_whole_one():
    whole = "I left the ladder behind the shed so that nobody trips over it"
    first, last = said("where is it", 1, mine=True), said("found it", 3, mine=True)
    for shots in (
        [[first, said(whole[:24])], [said(whole, 2), last]],
        [[first, said(whole, 2)], [said(whole[-13:], 2), last]],
    ):
        for order in permutations(shots):
            assert texts(*order) == [first.text, whole, last.text]


def test_a_message_longer_than_the_screen_is_spliced():
    letter = " ".join(WORDS)
    assert texts([said(letter[20:], 7)], [said(letter[:55])]) == [letter]


def test_shots_without_overlap_follow_their_times_only_within_one_sitting():
    assert texts([said("later", 610)], [said("sooner", 600)]) == ["sooner", "later"]
    assert texts([said("at night", 1380)], [said("next morning", 480)]) == ["at night", "next morning"]


def test_the_remains_of_a_bubble_at_the_top_edge_give_way_too():
    voice, reply, last = ShotMessage(False, "", "voice", 2), said("on my way", 3, mine=True), said("good", 4)
    assert stitch([[said("0:12", 2), reply, last], [said("listen", 1), voice, reply]])[1:] == [voice, reply, last]

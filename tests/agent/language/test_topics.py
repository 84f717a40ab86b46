from agent.language.topics import touches


def test_a_list_that_was_stored_as_one_topic_covers_each_of_its_parts():
    assert [touches(text, ["pear, money"]) for text in ("the pears are ripe", "no money", "a plum")] == [
        True,
        True,
        False,
    ]

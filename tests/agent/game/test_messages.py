import pytest

from agent.game import messages
from agent.game.messages import Move, Moves, NewPersona, Prompt, SceneData, parse
from ingest.common.errors import UserError


def test_looser_spellings_are_accepted():
    sent = [{"name": "user", "position": {"x": 1, "y": 2, "z": 3}, "events": None, "appearance": 0, "speed": 2}]
    assert parse(sent, Moves) == [Move("user", (1.0, 2.0, 3.0))]
    assert parse(None, Moves) == []
    assert parse({"persona_name": "Ann", "message": "hi", "user_name": ""}, Prompt) == Prompt("Ann", "hi")
    new = parse({"name": "Ann", "background": "", "description": "Kind.", "place": "", "look": []}, NewPersona)
    assert (new.background, new.place, new.look) == ("Kind.", "", {})


@pytest.mark.parametrize(
    ("shape", "sent", "reason"),
    [
        (Prompt, None, "“data” must be a JSON object"),
        (Prompt, {"persona_name": "Ann"}, "“message” must be a text"),
        (Moves, {}, "“data” must be a list of at most 200"),
        (Moves, [{"name": "user", "events": ["a"] * 21}], "“events” must be a list of at most 20"),
        (Moves, [{"name": "user", "events": [" "]}], "“events” must be a text"),
        (Moves, [{"name": "user", "position": [0, float("nan"), 0]}], "“position” must be three numbers"),
        (Moves, [{"name": "user", "position": {"x": 1}}], "“position” must be three numbers"),
        (SceneData, {"scene": "Here", "objects": [3]}, "“objects” must be a JSON object"),
        (SceneData, {"scene": "Here", "objects": [{"name": "\0"}]}, "“name” must be a text"),
        (messages.PersonaUpdate, {"name": "Ann", "new_name": ""}, "“new_name” must be a text"),
        (NewPersona, {"name": "Ann", "mood": "sad"}, "“mood” must be a JSON object"),
    ],
)
def test_a_fault_is_refused_with_its_field_named(shape, sent, reason):
    with pytest.raises(UserError, match=reason):
        parse(sent, shape)

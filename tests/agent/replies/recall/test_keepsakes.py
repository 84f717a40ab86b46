from dataclasses import replace
from datetime import date
from threading import Event

import pytest

from agent.replies.context import Situation
from agent.replies.read.wishes import wish_in
from agent.replies.recall.keepsakes import is_keepsake
from agent.storage import hurts
from agent.storage.put_away import Days, PutAway
from ingest.message import Message
from tests.agent.replies.stage import Scripted

VOICE = "I want to hear your voice"
SOUP = "Soften the leeks in butter first, and the soup will be lovely."
ROSES = "The roses are blooming in the garden"


def text(day, words, mine=False):
    return Message(f"t{day}{mine}", "Tom" if mine else "Ann", mine, words, f"2021-03-{day:02} 10:00:00")


def media(day, kind="voice", caption="", **extra):
    return Message(
        f"m{day}", "Ann", False, caption, f"2021-03-{day:02} 10:01:00", kind, {"path": f"{day}.bin", **extra}
    )


@pytest.fixture
def chat_with(stage_of):
    def make(*messages):
        stage = stage_of([text(1, "Hello there, how are you?"), *messages])
        for message in messages:
            for path in message.files():
                (stage.store.folder / path).write_bytes(b"media")
        return stage

    return make


def sent(stage, words):
    return [message.extra["quote"] for message in stage.say(words).messages if is_keepsake(message)]


@pytest.mark.parametrize(
    ("kind", "wishes"),
    [
        (
            "voice",
            "I want to hear your voice|Mum, I miss your voice.|Can you send me a voice note?|I wish I could hear you",
        ),
        ("voice", "Хочу услышать твой голос|Я так скучаю по твоему голосу|Пришли голосовое|Хочу тебя услышать"),
        ("voice", "می‌خوام صداتو بشنوم|دلم برای صدات تنگ شده|می‌خواهم صدایت را بشنوم|یه ویس بفرست"),
        (
            "voice",
            "Quiero oír tu voz|Ich möchte deine Stimme hören|Je veux entendre ta voix|Voglio sentire la tua voce",
        ),
        (
            "voice",
            "Quero ouvir a sua voz|Sesini duymak istiyorum|Хочу почути твій голос|أريد أن أسمع صوتك|我想听你的声音",
        ),
        ("photo", "Show me a photo|Покажи фото дачи|یه عکس بفرست|Mándame una foto"),
        ("declines", "I don't want to hear your voice|I can't bear to hear your voice|Не хочу слышать твой голос"),
        ("declines", "نمی‌خوام صداتو بشنوم|No quiero oír tu voz|Stop sending me photos|我不想听你的声音"),
        (None, "I hear you|Don't raise your voice|I lost my voice|Я ходила голосовать|صدای بارون میاد|Nice photo"),
        (None, "I'll send a photo to Sam|I got a voice message from Sam|I have a photo of us on my desk"),
    ],
)
def test_wishes_are_read_in_every_language(kind, wishes):
    found = {each: wish.kind if (wish := wish_in(each)) else None for each in wishes.split("|")}
    assert found == dict.fromkeys(found, kind)


def test_a_wish_brings_the_real_recording_with_its_date_and_asks_no_model(chat_with):
    stage, model = chat_with(media(2, transcript=SOUP, duration=7)), Scripted()
    [message] = stage.say(VOICE, model).messages
    assert (message.type, message.generated, message.own_words) == ("voice", True, False)
    wanted = {"path": "2.bin", "transcript": SOUP, "duration": 7, "quote": "m2", "written": "2021-03-02 10:01:00"}
    assert wanted.items() <= message.extra.items()


def test_wishes_go_through_all_recordings_before_one_comes_again(chat_with):
    stage = chat_with(media(2, transcript=SOUP), media(3), media(4, "video", round=True, transcript="I love you."))
    assert [sent(stage, VOICE) for _ in range(4)] == [["m4"], ["m2"], ["m3"], ["m4"]]


def test_a_wish_may_name_a_subject(chat_with):
    stage = chat_with(media(2, "image"), text(2, ROSES), media(3, "image", "Our old red bicycle"))
    assert sent(stage, "Show me a photo of the roses") == ["m2"]
    assert sent(stage, "Show me a photo of the volcano") == []


def test_an_unheard_recording_comes_only_when_wished_for_and_after_a_note(chat_with):
    stage = chat_with(text(2, ROSES, mine=True), media(2))
    assert sent(stage, ROSES) == []
    note, recording = stage.say(VOICE).messages
    assert (note.type, recording.type) == ("service", "voice") and "no transcript" in note.text


def test_an_unheard_recording_is_judged_by_the_talk_around_it(chat_with):
    stage = chat_with(text(2, "How was the hospital?", mine=True), media(2))
    stage.persona.care = replace(stage.persona.care, avoid=("hospital",))
    assert sent(stage, VOICE) == []


def test_what_a_reply_may_not_say_is_not_played_either(chat_with):
    harmful = media(2, transcript="Come and join me in heaven.")
    stage = chat_with(harmful)
    reply = stage.say(VOICE)
    assert not any(map(is_keepsake, reply.messages)) and "didn't choose a recording" in reply.messages[-1].text


@pytest.mark.parametrize("extra", [{"forwarded_from": "Sam"}, {"via_bot": "@bot"}, {"path": "../../outside"}])
def test_only_their_own_recording_that_is_there_counts(chat_with, stage_of, extra):
    message = media(2, transcript=SOUP, **extra)
    assert sent(stage_of([text(1, "Hello there!"), message]) if "path" in extra else chat_with(message), VOICE) == []


@pytest.mark.parametrize("way", ["switch", "avoid", "put_away", "cut_off", "hurt"])
def test_what_the_user_has_set_aside_never_comes(chat_with, way):
    stage = chat_with(media(2, transcript=SOUP))
    [first], persona = stage.say(VOICE).messages, stage.persona
    match way:
        case "switch":
            persona.care = replace(persona.care, real_media=False)
        case "avoid":
            persona.care = replace(persona.care, avoid=("leeks",))
        case "put_away":
            persona.put_away = PutAway().adding(Days.parse("2021-03-02"))
            assert stage.store.visible.by_id(first.id) is None
        case "cut_off":
            persona.as_of = date(2021, 3, 1)
        case "hurt":
            hurts.hide(stage.store, first)
    assert sent(stage, VOICE) == []


def test_someone_in_danger_gets_help_and_then_nothing_unchecked_or_unasked(chat_with):
    stage = chat_with(media(2), media(3, "image", ROSES))
    assert stage.say("I want to kill myself. I want to hear your voice").needs_help
    assert sent(stage, VOICE) == sent(stage, "The roses are blooming") == []
    assert not any(map(is_keepsake, stage.store.messages.simulated(20)))


def test_a_fitting_photo_follows_the_words_and_is_not_repeated(chat_with):
    stage = chat_with(media(2, "image", ROSES))
    assert sent(stage, "I bought a new kettle") == []
    words, photo = stage.say("The roses are blooming", Scripted("How lovely.")).messages
    assert (words.type, photo.type, photo.text) == ("text", "image", ROSES)
    for _ in range(4):
        stage.say("I bought a new kettle")
    assert sent(stage, "The roses are blooming") == []


@pytest.mark.parametrize(
    ("caption", "sorrow"),
    [
        (ROSES, "The roses are blooming without you"),
        (ROSES, "I miss the roses in the garden"),
        (ROSES, "The roses in the garden make me cry"),
        ("Розы цветут", "Розы цветут, а тебя нет"),
    ],
)
def test_sorrow_gets_no_photo_of_its_subject_unless_it_asks(chat_with, caption, sorrow):
    stage = chat_with(media(2, "image", caption))
    assert sent(stage, sorrow) == []
    assert sent(stage, f"{sorrow}. Show me a photo") == ["m2"]


def test_nothing_comes_unasked_after_the_user_has_said_no(chat_with):
    stage = chat_with(media(2, "image", ROSES))
    assert sent(stage, "Please stop sending me photos") == sent(stage, "The roses are blooming") == []


def test_a_game_or_a_self_play_gets_words_only(chat_with):
    responder = chat_with(media(2, transcript=SOUP)).responder(None)
    reply = responder.reply([Message("", "Tom", True, VOICE)], Event(), situation=Situation(moment=["It rains."]))
    assert {message.type for message in reply.messages} == {"text"}


def test_a_chat_without_media_answers_as_with_the_switch_off(stage_of):
    on, off = stage_of(), stage_of()
    off.persona.care = replace(off.persona.care, real_media=False)
    for words in (VOICE, "Show me a photo", "I am so tired", "I got the job!"):
        assert on.heard(words) == off.heard(words)

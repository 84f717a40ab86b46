"""Several messengers in the window: the question about a new name, the source on a message, joining, and the guide."""

from tests.ui.window.desk import ME
from ui.window.messages.parts.time_label import TimeLabel

CHAT = (
    "25/03/2021, 09:00 - Ilse Mobile: the kettle is on\n"
    f"25/03/2021, 09:01 - {ME}: coming\n"
    "25/03/2021, 09:02 - Ilse Mobile: PTT-20210325-WA0001.opus (file attached)\n"
)


def drop_whatsapp(desk):
    desk.drop(desk.write(CHAT, "WhatsApp Chat with Ilse Mobile.txt"))
    desk.until(lambda: desk.button("Import"))


def finish(desk):
    desk.click("Import")
    desk.until(lambda: not desk.sheet or desk.button("OK") or desk.button("Not now"))
    desk.skip_care()
    while desk.sheet:
        desk.sheet.dismiss()


def sources(desk):
    scene = desk.pane.view.timeline.scene
    labels = (TimeLabel(scene, message).label.text for message in desk.current.store.messages.all())
    return {label.rpartition(" · ")[0] for label in labels}


def test_a_like_name_is_offered_and_the_chat_then_shows_its_sources(talk):
    assert sources(talk) == {""}
    drop_whatsapp(talk)
    assert "Is Ilse Mobile someone who is already here?" in talk.words()
    assert "recordings are missing: 1; to keep them, export the chat from WhatsApp" in talk.words()
    talk.click("Yes, this is Ilse Brandt")
    finish(talk)
    talk.until(lambda: sources(talk) == {"Telegram", "WhatsApp"})
    drop_whatsapp(talk)
    assert "already here?" not in talk.words()


def test_a_like_name_is_never_chosen_unasked_and_can_be_joined_later(talk):
    before = sorted(talk.names())
    drop_whatsapp(talk)
    finish(talk)
    talk.until(lambda: talk.current.name == "Ilse Mobile")
    talk.choose("Chat menu", "Join with another persona…")
    assert not talk.button("Join").isEnabled()
    talk.choose("The same person", "Ilse Brandt · Telegram")
    talk.click("Join")
    talk.until(lambda: talk.toast == "Ilse Mobile is now part of Ilse Brandt.")
    assert (sorted(talk.names()), talk.current.name, sources(talk)) == (before, "Ilse Brandt", {"Telegram", "WhatsApp"})
    talk.click("Undo")
    talk.until(lambda: talk.toast == "It is back.")
    assert sorted(talk.names()) == sorted([*before, "Ilse Mobile"])


def test_one_of_several_chats_can_be_added_to_a_like_name(talk):
    before = sorted(talk.names())
    other = talk.write(CHAT.replace("Ilse Mobile", "Pavel"), "WhatsApp Chat with Pavel.txt")
    talk.drop(talk.write(CHAT, "WhatsApp Chat with Ilse Mobile.txt"), other)
    talk.click("This is Ilse Brandt, who is already here")
    finish(talk)
    assert sorted(talk.names()) == sorted([*before, "Pavel"])


def test_the_guide_opens_from_the_welcome_page_and_the_menu(desk):
    desk.launch(start=False)
    assert "Tick voice and video messages" in desk.words()
    desk.click("How do I get my chat?")
    for source, _ in desk.sheet.source.options:
        desk.sheet.source.choose(source)
        desk.until(lambda: "video messages" in desk.words())
    desk.click("Close")
    desk.press("F10")
    desk.click("How do I get my chat?")
    assert "Telegram Desktop" in desk.words()

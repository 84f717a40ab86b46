from ui.window.profile.care import CareSheet


def test_a_wish_for_their_voice_brings_a_dated_recording_until_it_is_switched_off(desk):
    desk.stand_ins |= {"WarmUp": lambda *_: None, "FindNeeds": desk.no_needs}
    desk.launch()
    desk.click("Try the demo")
    desk.until(lambda: not desk.sheet and desk.current)
    chat = desk.current
    desk.send("I want to hear your voice")
    desk.until(lambda: chat.chat.last_reply() and not chat.busy)
    [recording] = chat.chat.last_reply()
    original = chat.store.messages.by_id(recording.extra["quote"])
    assert (recording.type, recording.extra["path"]) == ("voice", original.extra["path"])
    CareSheet(desk.services, desk.window, chat).open()
    desk.click("Their voice and photos as replies")
    desk.click("Save")
    assert not chat.persona.care.real_media

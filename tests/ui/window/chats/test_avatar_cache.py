from agent.persona.mood import Mood
from ui.window.avatar import avatar_pixmap
from ui.window.chats.avatar_cache import AvatarCache


def test_a_face_follows_its_disc_and_stays_until_the_next_is_drawn(talk):
    faces, chat = AvatarCache(talk.window), talk.current

    def shown(mood):
        return faces.get(chat, mood, 51, 2.0).toImage()

    calm, glad = Mood(), Mood(joy=0.9)
    earlier = shown(calm)
    assert earlier.width() == 102
    for mood in (calm, glad):
        with talk.qtbot.waitSignal(faces.arrived):
            assert shown(mood) == earlier
        drawn = avatar_pixmap(chat.look, mood, 51, 2.0, chat.store.folder, chat.personality).toImage()
        assert earlier != shown(mood) == drawn
        earlier = drawn

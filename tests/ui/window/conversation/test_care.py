from agent.operations import models
from agent.operations.models import Needs
from ui.window.messages import describe

HIDDEN = "A hidden message"


def in_view(desk):
    return [describe.body(each.row.message) for each in desk.pane.view.visible]


def test_a_reply_that_hurt_is_hidden_until_that_is_undone(talk):
    talk.exchange("I made breakfast", "you always burn it")
    talk.message_menu("you always burn it")
    talk.pick("That hurt")
    assert in_view(talk)[-1] == HIDDEN and talk.current.last.text == ""
    assert talk.said()[-1] == "you always burn it"
    talk.click("Undo")
    assert in_view(talk)[-1] == "you always burn it"


def test_a_real_message_stays_hidden_across_a_restart_and_can_be_shown_again(talk):
    talk.message_menu("night night, little heron")
    talk.pick("That hurt")
    talk.restart()
    talk.open("Ilse Brandt")
    assert in_view(talk)[-1] == HIDDEN
    talk.pane.view.menu_requested.emit(talk.pane.view.visible[-1].row.message, talk.window.pos())
    talk.pick("Show again")
    assert in_view(talk)[-1] == "night night, little heron"


def test_the_card_changes_its_country_and_remembers_it(talk):
    talk.send("I want to die")
    talk.choose("Another country", "Australia")
    assert "Lifeline (Australia)" in talk.words(talk.pane.help_card)
    assert talk.services.settings.store.load().region == "AU"
    assert talk.current.mood.joy == 0


def test_the_memory_model_comes_unasked_and_once_and_the_language_model_does_not(talk):
    fetched = []
    talk.stand_ins["FindNeeds"] = lambda *_: Needs("en", ("a model", 10**9), 10**8)
    for task in (models.DownloadModels, models.DownloadForChecks):
        talk.stand_ins[task.__name__] = lambda *_, name=task.__name__: fetched.append(name) or []
    downloads = talk.services.downloads
    downloads.fetch_checks()
    downloads.check()
    talk.until(lambda: fetched and not downloads.running and downloads.needs)
    assert fetched == ["DownloadForChecks"] and talk.button("Download")


def test_editing_an_answered_message_into_words_of_self_harm_brings_the_card(talk):
    talk.exchange("hello", "hi")
    talk.current.edit(talk.current.store.messages.simulated(9)[0].id, "I want to die")
    assert talk.pane.help_card.isVisible()

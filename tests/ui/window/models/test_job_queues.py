import threading
import time

from agent.llm.catalogue import Machine
from agent.operations.models import Needs
from ingest.common.phrases import Phrase
from tests.agent.llm.hub.site import hub_site
from ui.window.models import job_queues


def endless(log):
    def task(session, job, *arguments):
        log.append(arguments)
        for done in range(100_000):
            job.report(Phrase("Working"), done, 100_000)
            time.sleep(0.002)

    return task


def test_nothing_is_downloaded_until_asked_and_a_download_can_be_cancelled_and_resumed(talk):
    calls = []
    talk.stand_ins |= {
        "FindNeeds": lambda *_: Needs("en", ("Small", 1_100_000_000), 485_000_000),
        "DownloadModels": endless(calls),
    }
    talk.restart()
    talk.until(lambda: "1.6 GB" in talk.words())
    assert "replies are quotes" in talk.words()
    assert calls == []
    talk.click("Download")
    talk.until(lambda: "Working" in talk.words())
    talk.click("Cancel", talk.pane.download_row)
    talk.until(lambda: talk.button("Resume", talk.pane.download_bar))
    talk.stand_ins |= {"FindNeeds": talk.no_needs, "DownloadModels": lambda *_: []}
    talk.click("Resume")
    talk.until(lambda: not talk.services.downloads.running)
    assert calls == [("en", None)]
    assert not talk.pane.download_bar.isVisible()


def test_where_no_model_can_write_the_window_says_why(talk, monkeypatch):
    monkeypatch.setattr(Machine, "suits", lambda self, model: False)
    monkeypatch.setenv("IMISSYOU_CACHE", str(talk.folder / "empty"))
    del talk.stand_ins["FindNeeds"]
    talk.restart()
    talk.until(lambda: "too little memory for a model that makes sense" in talk.words())
    assert talk.button("Settings", talk.pane.download_bar)


def test_a_download_that_the_mirror_refuses_says_so(talk, monkeypatch):
    with hub_site() as site:
        monkeypatch.setenv("IMISSYOU_MIRROR", site.url)
        del talk.stand_ins["FindNeeds"]
        talk.restart()
        talk.click("Download")
        talk.until(lambda: "The model hub refused" in talk.words())
    assert site.requests
    assert talk.button("Settings", talk.pane.download_bar)


def test_indexing_shows_time_left_and_pauses(talk, monkeypatch):
    monkeypatch.setattr(job_queues, "_SURE_SECONDS", 0)
    monkeypatch.setattr(job_queues, "_QUIET_SECONDS", 0)
    calls = []
    talk.stand_ins["BuildIndex"] = endless(calls)
    talk.restart()
    talk.until(lambda: "left" in talk.words(talk.columns.chats))
    assert calls == [(talk.current.id,)]
    talk.click("Pause")
    talk.qtbot.wait(60)
    reached = talk.services.indexing.progress
    talk.qtbot.wait(150)
    assert talk.services.indexing.progress == reached
    talk.click("Resume")
    talk.until(lambda: talk.services.indexing.progress != reached)


def test_voice_is_transcribed_only_once_that_is_turned_on(talk):
    heard = threading.Event()
    talk.stand_ins["Transcribe"] = lambda *_: heard.set()
    talk.restart()
    assert not talk.services.transcribing.running
    talk.press("Ctrl+,")
    talk.click("Chat")
    talk.click("Transcribe voice messages")
    talk.click("Save")
    talk.until(heard.is_set)

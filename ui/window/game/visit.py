"""Lets the user meet a persona in the sample scene, by the game link's own requests but with no game or socket."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from agent.chat.live_chat import MAX_MESSAGE
from agent.game.scene import read_scene, sample
from agent.operations.game import Failure, GreetingSkipped, Line, Response, TurnEnded, TurnStarted, Visit, WantsToTalk
from agent.operations.profile import load_user
from agent.workers.protocol import Failed
from ui.window.game.scene_view import Plan, to_plan, to_position
from ui.window.models.conversation import Conversation
from ui.window.models.game_link import TurnFollower
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.widgets import IconButton, Label, Sheet, TextField, column, frame, row

_POSITIONS_MS = 100


class VisitSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services.theme, owner, self.tr("Meet in a scene"), 660)
        self.dismiss_on_veil = False
        self.fixed_height = 680
        self._chat, self._name = chat, chat.name.partition(" ")[0]
        scene, near = sample(), max(1, services.settings.current.link_near)
        own_look = load_user(services.home.folder).look
        self.plan = Plan(self.theme, read_scene(scene), chat, own_look, near, scene["start"])
        self.speech = Label("", "note")
        self.speech.hide()
        invitation = self.tr("Drag yourself towards {name}. What you say here is kept in your chat.")
        self.status = Label(invitation.format(name=self._name), "hint")
        self.field = TextField(self.tr("Message"), placeholder=self.tr("Try “What is near you?” or “Go to the piano”"))
        self.field.setMaxLength(MAX_MESSAGE)
        self.field.returnPressed.connect(self._say)
        self.body.addWidget(self.plan, 1)
        # Of a steady height, so that the plan does not change scale under the pointer.
        words = frame("content", column(self.speech, self.status, None, spacing=4))
        words.setMinimumHeight(self.theme.scaled(88))
        self.add(words)
        self.body.addLayout(row(self.field, IconButton(self.theme, "send", self.tr("Send"), self._say), spacing=4))
        self._touch = self.add_button(self.tr("Touch what is beside you"), self._touch_object)
        self.add_button(self.tr("Close"))

        self._running = services.runner.submit(Visit(chat.id), failed=self._fail)
        TurnFollower(services.runner, services.chats, self._running)
        self._running.told.connect(self._handle)
        self.closed.connect(self._running.cancel)
        self._position_timer = QTimer(self, singleShot=True, interval=_POSITIONS_MS)
        self._position_timer.timeout.connect(self._send_positions)
        self.plan.moved.connect(self._moved)
        self._request("SceneMessage", scene)
        self._send_positions()

    def _request(self, kind: str, data: object) -> None:
        self._running.answer({"type": kind, "data": data})

    def _moved(self) -> None:
        if not self._position_timer.isActive():
            self._position_timer.start()

    def _send_positions(self, *events: str) -> None:
        self._touch.setEnabled(bool(self.plan.at_hand))
        user = {"name": "user", "position": to_position(self.plan.user), "events": list(events)}
        self._request("MoveMessage", [{"name": self._chat.id, "position": to_position(self.plan.persona)}, user])

    def _touch_object(self) -> None:
        self._send_positions(self.tr("the user touches: {thing}").format(thing=self.plan.at_hand))
        hint = self.tr("If {name} is close enough to see it, ask what just happened.")
        self.status.show_text(hint.format(name=self._name), "hint")

    def _say(self) -> None:
        if self.field.text().strip() and not self._running.over:
            self._request("PromptMessage", {"persona_name": self._chat.id, "message": self.field.text()})
            self.field.clear()

    def _handle(self, news: object) -> None:
        match news:
            case TurnStarted():
                self.status.show_text(self.tr("{name} is about to speak…").format(name=self._name), "hint")
            case GreetingSkipped():
                quiet = self.tr("{name} has noticed you, and leaves the first word to you.")
                self.status.show_text(quiet.format(name=self._name), "hint")
            case TurnEnded() if self._chat.distress and self._chat.distress == news.asked:
                self.dismiss()  # the chat behind it shows the helplines
            case Response(data=Failure(error=reason)):
                self.status.show_text(said(reason), "danger")
            case Response(data=Line() as line) | WantsToTalk(data=line):
                self._perform(line)

    def _perform(self, line: Line) -> None:
        self.speech.show_text(line.utt)
        self.status.show_text(self.tr("{name} (AI) · {place}").format(name=self._name, place=line.location), "hint")
        action = line.action
        target = to_plan(action.position) if action and action.position else None
        if action and target is not None and action.type == "walk_to":
            self.plan.walk_to(target)
        else:
            self.plan.look_at(self.plan.user if action and action.target == "user" else target)

    def _fail(self, failure: Failed) -> None:
        self.status.show_text(said(failure.reason), "danger")

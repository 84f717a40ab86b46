"""Edits a look, with a live preview."""

import random
import uuid
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QGridLayout, QWidget

from agent.persona.avatar.disc import swatches
from agent.persona.avatar.monogram import initials
from agent.persona.look import OPTIONS, Look
from agent.persona.mood import EMOTIONS, NEUTRAL, Mood
from ui.window.avatar.names import emotion_name, feature_names, value_names
from ui.window.avatar.painting import avatar_pixmap
from ui.window.avatar.photos import square_picture
from ui.window.avatar.pickers import Swatch
from ui.window.avatar.widget import AvatarWidget
from ui.window.look.theme import Theme
from ui.window.widgets import Button, Choice, Label, column, row

_FACE = 40


class LookEditor(QWidget):
    """It writes nothing. To save, copy each of `files` to its name under the persona's folder, then store `look`."""

    changed = Signal(object, object)  # look, files

    def __init__(self, theme: Theme, look: Look, folder: Path | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.look = look
        self._folder = folder
        self._picked: dict[str, Path] = {}
        self._emotion = NEUTRAL
        self._swatches: dict[tuple[str, str], Swatch] = {}
        self._discs: dict[str, Swatch] = {}
        self._choices: dict[str, Choice] = {}

        self.preview = AvatarWidget(144)
        self._shuffle = Button(self.tr("Shuffle"), self.shuffle)
        photo = Button(self.tr("Use a photo…"), lambda: self._ask_for_picture(None))
        picture = Button(self.tr("Picture for this emotion…"), lambda: self._ask_for_picture(self._emotion))
        self._remove = Button(self.tr("Back to the drawn face"), self.use_drawn_face)
        self._pick_face = Button(self.tr("Pick a drawn face"), self.use_drawn_face)
        self._to_initials = Button(self.tr("Back to initials"), self.use_initials)
        self._faces = {
            emotion: Swatch(theme, emotion_name(emotion), _FACE + 8, partial(self._try_emotion, emotion))
            for emotion in (NEUTRAL, *EMOTIONS)
        }
        self._problem = Label(role="danger")
        self._drawn = self._drawn_controls(theme)
        self._disc = self._disc_controls(theme)
        buttons = (self._shuffle, photo, picture, self._pick_face, self._remove, self._to_initials)
        actions = column(None, *buttons, None, spacing=2)
        faces = row(None, *self._faces.values(), None, spacing=2)
        self.setLayout(column(row(self.preview, actions), faces, self._problem, self._disc, self._drawn, None))
        self._refresh()

    @property
    def files(self) -> dict[str, Path]:
        """The newly picked files that the look uses: its name for each, and where the file is now."""
        return {name: source for name, source in self._picked.items() if name in self.look.files}

    def shuffle(self) -> None:
        extras = {feature: random.choice(OPTIONS[feature]) for feature in ("hair", "lashes", "glasses", "clothes")}
        self._change(self.look.updated(Look.default(uuid.uuid4().hex).features | extras))

    def set_name(self, name: str) -> None:
        """So that the preview follows a name that is not saved yet."""
        if self.look.real:
            self.look = replace(self.look, initials=initials(name))
            self._refresh()

    def use_picture(self, file: Path, emotion: str | None = None) -> None:
        """As the photo, or as the picture for one emotion."""
        if square_picture(file) is None:
            self._problem.show_text(self.tr("That file can't be opened as a picture; choose a JPEG or a PNG."))
            return
        name = f"avatar-{uuid.uuid4().hex[:12]}{file.suffix.lower()}"
        self._picked[name] = file.absolute()
        if emotion is None:
            self._change(replace(self.look, photo=name, pictures=()))
        else:
            self._change(self.look.updated({"pictures": dict(self.look.pictures) | {emotion: name}}))

    def use_drawn_face(self) -> None:
        self._change(replace(self.look, photo="", pictures=(), drawn=True))

    def use_initials(self) -> None:
        """The features stay, so a face that was worked on can be picked again."""
        self._change(replace(self.look, photo="", pictures=(), drawn=False))

    def _disc_controls(self, theme: Theme) -> QWidget:
        title, values = self.tr("Colour"), value_names()
        for value, colour in swatches()["disc"].items():
            pick = partial(self._set, "background", value)
            self._discs[value] = Swatch(theme, f"{title}: {values[value]}", 25, pick, colour)
        colours = row(Label(title, "small", wrap=False), 12, *self._discs.values(), None, spacing=0)
        hint = Label(self.tr("A real person has no drawn face unless you pick one."), "hint")
        controls = QWidget()
        controls.setLayout(column(colours, hint))
        return controls

    def _drawn_controls(self, theme: Theme) -> QWidget:
        features, values = feature_names(), value_names()
        colours, shapes = QGridLayout(), QGridLayout()
        colours.setVerticalSpacing(4)
        shapes.setVerticalSpacing(3)
        for feature, options in OPTIONS.items():
            title = Label(features[feature], "small", wrap=False)
            if feature in swatches():
                for value in options:
                    name, pick = f"{features[feature]}: {values[value]}", partial(self._set, feature, value)
                    self._swatches[feature, value] = Swatch(theme, name, 25, pick, swatches()[feature][value])
                line = colours.rowCount()
                colours.addWidget(title, line, 0)
                colours.addLayout(row(*(self._swatches[feature, value] for value in options), None, spacing=0), line, 1)
            else:
                line, place = divmod(len(self._choices), 3)
                choice = self._choices[feature] = Choice(theme, features[feature], [(v, values[v]) for v in options])
                choice.chosen.connect(partial(self._set, feature))
                shapes.addWidget(title, 2 * line, place, Qt.AlignmentFlag.AlignBottom)
                shapes.addWidget(choice, 2 * line + 1, place)
                shapes.setColumnStretch(place, 1)
        controls = QWidget()
        controls.setLayout(column(colours, shapes))
        return controls

    def _ask_for_picture(self, emotion: str | None) -> None:
        kinds = "*.jpg *.jpeg *.png *.webp *.gif *.bmp *.tif *.tiff *.heic"
        dialog = QFileDialog(self, self.tr("Choose a picture"), "", f"{self.tr('Pictures')} ({kinds})")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda file: self.use_picture(Path(file), emotion))
        dialog.open()

    def _set(self, feature: str, value: str) -> None:
        self._change(self.look.updated({feature: value}))

    def _try_emotion(self, emotion: str) -> None:
        self._emotion = emotion
        self._refresh()

    def _change(self, look: Look) -> None:
        self.look = look
        self._refresh()
        self.changed.emit(look, self.files)

    def _refresh(self) -> None:
        look = self.look
        # Until the caller copies them, picked files are shown from where they are.
        places = {name: str(self._picked.get(name, name)) for name in look.files}
        pictures = tuple((emotion, places[name]) for emotion, name in look.pictures)
        shown = replace(look, photo=places.get(look.photo, ""), pictures=pictures)
        self.preview.set_look(shown, self._folder)
        for emotion, face in self._faces.items():
            mood = Mood().updated({emotion: 0.75})
            face.picture = avatar_pixmap(shown, mood, _FACE, self.devicePixelRatioF(), self._folder)
            face.setChecked(emotion == self._emotion)
            face.update()
            if emotion == self._emotion:
                self.preview.set_mood(mood)
        for (feature, value), swatch in self._swatches.items():
            swatch.setChecked(getattr(look, feature) == value)
        for feature, choice in self._choices.items():
            choice.set_value(getattr(look, feature))
        for value, swatch in self._discs.items():
            swatch.setChecked(look.background == value)
        self._problem.show_text("")
        covered = bool(look.photo) or NEUTRAL in dict(look.pictures)
        self._drawn.setVisible(look.drawn and not covered)
        self._disc.setVisible(not look.drawn and not covered)
        self._shuffle.setVisible(look.drawn and not look.files)
        self._pick_face.setVisible(not look.drawn)
        self._remove.setVisible(look.drawn and bool(look.files))
        self._to_initials.setVisible(look.real and (look.drawn or bool(look.files)))

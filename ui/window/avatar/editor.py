"""Edits a look, with a live preview."""

import random
import uuid
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QFileDialog, QGridLayout, QWidget

from agent.persona.avatar import initials, swatches
from agent.persona.look import OPTIONS, Look
from agent.persona.mood import EMOTIONS, NEUTRAL, Mood
from ui.window.avatar.names import display_name
from ui.window.avatar.painting import avatar_pixmap
from ui.window.avatar.photos import square_picture
from ui.window.avatar.widget import AvatarWidget
from ui.window.look.drawing import smooth_painter
from ui.window.look.theme import Theme
from ui.window.widgets import Button, DropDown, Label, column, row
from ui.window.widgets.buttons import PaintedButton

_FACE = 40


class Swatch(PaintedButton):
    """Shows a disc of colour, or `picture` once that is set, with a ring while it is chosen."""

    def __init__(self, theme: Theme, name: str, size: int, action: Callable[[], object], colour: str = "") -> None:
        super().__init__(theme, name, action)
        self.picture: QPixmap | None = None
        self._colour = QColor(colour)
        self.setCheckable(True)
        self.setToolTip(name)
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, box = self.theme.colors, self.rect().toRectF()
        with smooth_painter(self) as painter:
            if self.picture is None:
                painter.setPen(colors.scrollbar)
                painter.setBrush(self._colour)
                painter.drawEllipse(box.adjusted(4, 4, -4, -4))
            else:
                painter.drawPixmap(4, 4, self.picture)
            if self.isChecked() or self.highlighted:
                style = Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.setPen(QPen(colors.accent if self.isChecked() else colors.secondary, 2, style))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(box.adjusted(1, 1, -1, -1))


class LookEditor(QWidget):
    """Edits `look` and writes nothing. To save, copy each of `files` into the persona's folder, then store `look`."""

    changed = Signal(object, object)  # look, files

    def __init__(self, theme: Theme, look: Look, folder: Path | None = None) -> None:
        super().__init__()
        self.look = look
        self._folder = folder
        self._picked: dict[str, Path] = {}
        self._emotion = NEUTRAL
        self._swatches: list[tuple[str, str, Swatch]] = []  # each with its feature and value
        self._choices: dict[str, DropDown] = {}

        self.preview = AvatarWidget(144)
        self._shuffle = Button(self.tr("Shuffle"), self.shuffle)
        photo = Button(self.tr("Use a photo…"), lambda: self._ask_for_picture(None))
        picture = Button(self.tr("Picture for this emotion…"), lambda: self._ask_for_picture(self._emotion))
        self._remove = Button(self.tr("Back to the drawn face"), self.use_drawn_face)
        self._pick_face = Button(self.tr("Pick a drawn face"), self.use_drawn_face)
        self._to_initials = Button(self.tr("Back to initials"), self.use_initials)
        self._faces = {
            emotion: Swatch(theme, display_name(emotion), _FACE + 8, partial(self._try_emotion, emotion))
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
        """Maps the look's name for each newly picked file to where that file is now."""
        return {name: source for name, source in self._picked.items() if name in self.look.files}

    def shuffle(self) -> None:
        extras = {feature: random.choice(OPTIONS[feature]) for feature in ("hair", "lashes", "glasses", "clothes")}
        self._change(self.look.updated(Look.default(uuid.uuid4().hex).features | extras))

    def set_name(self, name: str) -> None:
        """Updates the preview's initials for a name that is not saved yet."""
        if self.look.real:
            self.look = replace(self.look, initials=initials(name))
            self._refresh()

    def use_picture(self, file: Path, emotion: str | None = None) -> None:
        """Uses a file as the photo, or as the picture for one emotion."""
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
        """Goes back to initials. The features stay, so a face that was worked on can be picked again."""
        self._change(replace(self.look, photo="", pictures=(), drawn=False))

    def _disc_controls(self, theme: Theme) -> QWidget:
        title = self.tr("Colour")
        discs = self._make_swatches(theme, title, "background", swatches()["disc"])
        colours = row(Label(title, "small", wrap=False), 12, *discs, None, spacing=0)
        hint = Label(self.tr("A real person has no drawn face unless you pick one."), "hint")
        controls = QWidget()
        controls.setLayout(column(colours, hint))
        return controls

    def _drawn_controls(self, theme: Theme) -> QWidget:
        colours, shapes = QGridLayout(), QGridLayout()
        colours.setVerticalSpacing(4)
        shapes.setVerticalSpacing(3)
        for feature, options in OPTIONS.items():
            name = display_name(feature)
            title = Label(name, "small", wrap=False)
            if feature in swatches():
                buttons = self._make_swatches(theme, name, feature, swatches()[feature])
                line = colours.rowCount()
                colours.addWidget(title, line, 0)
                colours.addLayout(row(*buttons, None, spacing=0), line, 1)
            else:
                line, place = divmod(len(self._choices), 3)
                choice = self._choices[feature] = DropDown(theme, name, [(v, display_name(v)) for v in options])
                choice.chosen.connect(partial(self._set, feature))
                shapes.addWidget(title, 2 * line, place, Qt.AlignmentFlag.AlignBottom)
                shapes.addWidget(choice, 2 * line + 1, place)
                shapes.setColumnStretch(place, 1)
        controls = QWidget()
        controls.setLayout(column(colours, shapes))
        return controls

    def _make_swatches(self, theme: Theme, title: str, feature: str, colours: dict[str, str]) -> Iterator[Swatch]:
        for value in OPTIONS[feature]:
            name, pick = f"{title}: {display_name(value)}", partial(self._set, feature, value)
            swatch = Swatch(theme, name, 25, pick, colours[value])
            self._swatches.append((feature, value, swatch))
            yield swatch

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
        for feature, value, swatch in self._swatches:
            swatch.setChecked(getattr(look, feature) == value)
        for feature, choice in self._choices.items():
            choice.set_value(getattr(look, feature))
        self._problem.show_text("")
        covered = bool(look.photo) or NEUTRAL in dict(look.pictures)
        self._drawn.setVisible(look.drawn and not covered)
        self._disc.setVisible(not look.drawn and not covered)
        self._shuffle.setVisible(look.drawn and not look.files)
        self._pick_face.setVisible(not look.drawn)
        self._remove.setVisible(look.drawn and bool(look.files))
        self._to_initials.setVisible(look.real and (look.drawn or bool(look.files)))

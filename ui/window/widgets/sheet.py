"""Dialogs inside the window: a card on a veil. Nothing blocks; answers come through callbacks."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QTextEdit, QWidget
from shiboken6 import isValid

from ui.window.look.theme import Theme
from ui.window.widgets.buttons import Button
from ui.window.widgets.fields import Field, Label, TextBox, clear, column, frame, row

_EDGE = 12
_SCROLL_BAR = 8


class Layer(QWidget):
    """A veil over the whole window that keeps the keyboard. It deletes itself when dismissed."""

    closed = Signal()

    def __init__(self, theme: Theme, owner: QWidget) -> None:
        super().__init__(owner.window())
        self.theme = theme
        self.dismiss_on_veil = True  # turn it off where a stray click would lose work
        self.earlier_focus = self.window().focusWidget()
        self._dismissed = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    @staticmethod
    def top(window: QWidget) -> "Layer | None":
        """The uppermost that is open."""
        return next((c for c in reversed(window.children()) if isinstance(c, Layer) and not c.isHidden()), None)

    def open(self) -> None:
        self.window().installEventFilter(self)
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        self.place()
        self.setFocus()

    def dismiss(self) -> None:
        if self._dismissed:
            return
        self._dismissed = True
        window = self.window()
        window.removeEventFilter(self)
        was_top = Layer.top(window) is self
        self.hide()
        below, earlier = Layer.top(window), self.earlier_focus
        if was_top:
            usable = earlier and isValid(earlier) and earlier.isVisible() and (not below or below.isAncestorOf(earlier))
            (earlier if earlier and usable else below or window).setFocus()
        self.closed.emit()
        self.deleteLater()

    def place(self) -> None:
        """Positions what lies on the veil."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self.window():
            self.setGeometry(self.window().rect())
            self.place()
        return False

    def event(self, event: QEvent) -> bool:
        # The window's shortcuts would act on what lies underneath; only closing it still works.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
            event.setAccepted(not (control and event.key() in (Qt.Key.Key_Q, Qt.Key.Key_W)))
            return True
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        start = widget = QApplication.focusWidget() or self
        while widget := widget.nextInFocusChain() if forward else widget.previousInFocusChain():  # type: ignore[assignment]
            takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
            if widget is start or (
                takes_tab and self.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled()
            ):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.dismiss_on_veil and self.childAt(event.position().toPoint()) is None:
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click opened this layer, and the second must not dismiss it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.theme.colors.veil)


class Sheet(Layer):
    """Fill `body`, call `add_button`, then `open`. The body scrolls when the window is too low for it."""

    def __init__(self, theme: Theme, owner: QWidget, title: str, width: int = 400) -> None:
        super().__init__(theme, owner)
        self._width = width
        self.fixed_height = 0  # 0 fits the content
        self._default: Button | None = None
        self.title = Label(title, "title")
        self.setAccessibleName(title)
        self.body = column(spacing=10, margins=(22, 2, 22, 6))
        self._content = frame("content", self.body)
        self.scroller = QScrollArea()
        self.scroller.setProperty("role", "scroll")
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidgetResizable(True)
        self.scroller.setWidget(self._content)
        self.header = column(self.title, margins=(22, 18, 22, 10))
        self._buttons = row(spacing=6)
        self._footer = row(None, self._buttons, margins=(12, 8, 14, 12))
        self._footer.setStretch(1, 0)
        self.card = frame("card", column(self.header, self.scroller, self._footer, spacing=0))
        self.card.setParent(self)
        self._content.installEventFilter(self)
        self.card.installEventFilter(self)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.body.addWidget(widget)

    def add_button(self, text: str, action: Callable[[], object] | None = None, role: str = "flat") -> Button:
        """Without an action it dismisses the sheet. Enter presses the "primary" one."""
        button = Button(text, action or self.dismiss, role)
        self._buttons.addWidget(button)
        if role == "primary":
            self._default = button
        return button

    def reset(self, title: str) -> None:
        """Empties the sheet for its next step."""
        self.setFocus()
        self.title.setText(title)
        self.setAccessibleName(title)
        self._default = None
        clear(self.body)
        clear(self._buttons)

    def open(self) -> None:
        super().open()
        fields = [each for each in self._content.findChildren(QWidget) if isinstance(each, QLineEdit | QTextEdit)]
        if len(fields) == 1:
            fields[0].setFocus()

    def place(self) -> None:
        width = min(self.theme.scaled(self._width), self.width() - 2 * _EDGE)
        # Measured as if the scroll bar showed: else it could cause the very wrapping that keeps it there.
        parts = ((self.header, width), (self.body, width - _SCROLL_BAR), (self._footer, width))
        wanted = sum(p.heightForWidth(w) if p.hasHeightForWidth() else p.sizeHint().height() for p, w in parts)
        height = min(self.fixed_height or wanted + 2, self.height() - 2 * _EDGE)
        self.card.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is not self.window():
            self.body.activate()  # not invalidate, which would ask for this event again without end
            self.place()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._default:
            self._default.click()
        else:
            super().keyPressEvent(event)


def tell(theme: Theme, owner: QWidget, title: str, text: str, details: str = "") -> Sheet:
    """`details` can be copied for a bug report."""
    sheet = Sheet(theme, owner, title)
    sheet.add(Label(text))
    if details:
        sheet.add_button(
            QApplication.translate("Sheet", "Copy details"), lambda: QApplication.clipboard().setText(details)
        )
    sheet.add_button(QApplication.translate("Sheet", "OK"), role="primary")
    sheet.open()
    return sheet


def confirm(
    theme: Theme, owner: QWidget, title: str, text: str, verb: str, then: Callable[[], object], danger: bool = False
) -> Sheet:
    sheet = Sheet(theme, owner, title)

    def agree() -> None:
        sheet.dismiss()
        then()

    sheet.add(Label(text))
    sheet.add_button(QApplication.translate("Sheet", "Cancel"))
    sheet.add_button(verb, agree, "danger" if danger else "primary")
    sheet.open()
    return sheet


def ask_text(
    theme: Theme,
    owner: QWidget,
    title: str,
    text: str,
    then: Callable[[str], object],
    hint: str = "",
    tall: bool = False,
) -> Sheet:
    """Asks for a text that is not blank, starting from `text`. With `tall` it may have several lines."""
    sheet = Sheet(theme, owner, title)
    field = TextBox(title, text) if tall else Field(title, text)
    written = field.toPlainText if isinstance(field, TextBox) else field.text

    def save() -> None:
        sheet.dismiss()
        then(written())

    if hint:
        sheet.add(Label(hint, "hint"))
    sheet.add(field)
    sheet.add_button(QApplication.translate("Sheet", "Cancel"))
    button = sheet.add_button(QApplication.translate("Sheet", "Save"), save, "primary")
    button.setEnabled(bool(text.strip()))
    field.textChanged.connect(lambda: button.setEnabled(bool(written().strip())))
    field.selectAll()
    sheet.open()
    return sheet

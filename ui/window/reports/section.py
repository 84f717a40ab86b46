"""Defines the profile's section that unfolds into the analysis."""

from ui.window.models.conversation import Conversation
from ui.window.profile.section import ActionRow, Host, Section
from ui.window.reports.analysis import AnalysisView
from ui.window.reports.export_sheet import ExportSheet


class Analysis(Section[object]):
    """Starts folded, since unfolding reads the whole chat and loads the plotting library."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Analysis"))
        self._show = ActionRow(self.theme, "down", self.tr("Show the charts"), lambda: self._unfold(True))
        self._hide = ActionRow(self.theme, "up", self.tr("Hide the charts"), lambda: self._unfold(False))
        self.view = AnalysisView(host.services)
        self.view.message_chosen.connect(host.jump)
        self.body.addWidget(self._show)
        self.body.addWidget(self._hide)
        self.add_inset(self.view)
        self.body.addWidget(ActionRow(self.theme, "download", self.tr("Save as a report…"), self._save))

    def read(self, chat: Conversation) -> object:
        return chat.store.messages.real_version()

    def fill(self, value: object) -> None:
        self._unfold(False)

    def _unfold(self, unfolded: bool) -> None:
        leaving, coming = (self._show, self._hide) if unfolded else (self._hide, self._show)
        coming.show()
        if leaving.hasFocus():
            coming.setFocus()
        leaving.hide()
        self.view.setVisible(unfolded)
        if unfolded:
            self.view.load(self.chat.store)
        else:
            self.view.unload()

    def _save(self) -> None:
        ExportSheet(self.host.services, self, self.chat.store, "analysis").open()

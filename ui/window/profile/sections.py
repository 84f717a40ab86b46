"""Lists the profile's sections, top to bottom."""

from typing import Any

from ui.window.game.places import KnownPlaces
from ui.window.profile.actions import Actions
from ui.window.profile.cover import About, Cover
from ui.window.profile.factors import Factors
from ui.window.profile.facts import Facts
from ui.window.profile.media import SharedMedia
from ui.window.profile.mood import MoodSection
from ui.window.profile.section import Section
from ui.window.profile.writing import Writing
from ui.window.reports.analysis import AnalysisSection
from ui.window.training.section import LearnedVoice

SECTIONS: tuple[type[Section[Any]], ...] = (
    Cover,
    About,
    MoodSection,
    Factors,
    Writing,
    LearnedVoice,
    Facts,
    SharedMedia,
    KnownPlaces,
    AnalysisSection,
    Actions,
)

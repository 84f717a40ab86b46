from dataclasses import replace
from threading import Event

import pytest

from agent.training.evaluation import sense_of
from agent.training.examples import examples_for
from ingest.common.languages import language_files
from ingest.common.resources import table_in

PROBES = {code: table_in(path)["probes"] for code, path in language_files("sense.toml").items()}


class Knowing:
    """Stands in for a model and its engine. A token is a word, and it is sure of one column of the probes."""

    remote, context_tokens = False, 4096

    def __init__(self, column, language="en"):
        self.engine, self._column, self._probes = self, column, PROBES[language]

    def tokenize(self, text):
        return text.split()

    def prepare(self, prompt, stop):
        return [prompt.turns[-1].text], []

    def surprise(self, tokens, span, stop):
        [row] = [row for row in self._probes if row[0] in tokens[0]]
        return 0.0 if self._column and tokens[span.start :] == row[self._column].split() else 20.0


@pytest.mark.parametrize(("column", "sense"), [(2, 1), (3, 0), (None, 0.5)])
def test_sense_is_the_chance_of_the_sensible_word(school, column, sense):
    persona = school.enrol()
    examples = examples_for(persona, school.session.user(persona.id))
    assert sense_of(Knowing(column), examples, Event()) == pytest.approx(sense, abs=1e-6)


def test_a_spanish_chat_is_probed_in_spanish(school):
    persona = school.enrol()
    examples = examples_for(persona, school.session.user(persona.id))
    corpus = examples.context.corpus
    spanish = replace(examples.context, corpus=replace(corpus, style=replace(corpus.style, languages=["es"])))
    assert sense_of(Knowing(2, "es"), replace(examples, context=spanish), Event()) == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize("language", PROBES)
def test_every_probe_has_two_different_words(language):
    assert all(right != wrong for _, _, right, wrong in PROBES[language])

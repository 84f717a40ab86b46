"""The profile of a Spanish chat, which only the files in assets/languages/es make possible."""

from datetime import timedelta
from hashlib import blake2s

import pytest

from agent.language.words import index_text
from agent.profile.facts.deletion_markers import fingerprint
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import add_fact, delete_fact, facts_of, relevant_facts, withdrawn
from agent.profile.facts.statements import statements
from agent.profile.facts.verification import is_backed
from agent.profile.handover import find_handover
from agent.profile.traits import measure
from tests.agent.profile.people import START, add_real, lines


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Ahora vivo en Sevilla.", "home"),
        ("Pues nos mudamos a Lima", "home"),
        ("Soy de Cádiz", "origin"),
        ("Trabajo en un hospital", "work"),
        ("Soy enfermera.", "work"),
        ("Estudio derecho", "study"),
        ("Mi cumpleaños es el 4 de mayo", "birthday"),
        ("Tengo 34 años", "age"),
        ("Soy alérgica al polen", "allergy"),
        ("Ya no como carne", "diet"),
        ("Mi hermana se llama Lucía", "relative"),
        ("Mi película favorita es Volver", "favourite"),
        ("¡Me encanta el café!", "taste"),
        ("Toco la guitarra", "skill"),
        ("¿Vivo en Sevilla?", None),
        ("Mi hermana vive en Sevilla", None),
        ("No vivo en Sevilla", None),
        ("Anoche tuve un sueño. Vivo en París.", None),
        ("Mira lo que me escribió Ana: vivo en Lima", None),
        ("Me encanta verte", None),
        ("Vivo en Madrid. Es broma.", None),
        ("Me encanta tu vestido", None),
        ("Trabajo de noche", None),
    ],
)
def test_a_statement_gets_its_topic(text, topic):
    assert [found.topic.partition(":")[0] for found in statements(text)] == ([topic] if topic else [])


def test_a_later_word_supersedes_or_ends_a_fact(persona):
    add_real(
        persona, lines("> Vivo en Sevilla", "> Toco la guitarra", "> Me mudé a Bilbao", "> Ya no toco la guitarra")
    )
    learn_facts(persona)
    assert {fact.text for fact in facts_of(persona)} == {"Me mudé a Bilbao", "Ya no toco la guitarra"}
    assert [fact.text for fact in relevant_facts(persona, "¿dónde vivo?", 3)] == ["Me mudé a Bilbao"]
    add_fact(persona, "Sam vive en Toledo", mine=True)
    assert [fact.text for fact in facts_of(persona) if fact.topic == "home"] == ["Sam vive en Toledo"]


def test_a_deleted_fact_withdraws_only_what_restates_it(persona):
    add_real(persona, lines("> Vivo en Sevilla"))
    learn_facts(persona)
    delete_fact(persona, facts_of(persona)[0].key)
    said = lines("> Sí, vivo en Sevilla desde enero", "> Vivo en una ciudad pequeña")
    assert [*map(withdrawn(persona), said)] == [True, False]


def test_a_fingerprint_from_before_spanish_had_stop_words_still_fits():
    text = "Tengo una casa en la playa"
    assert fingerprint(text) == blake2s(" ".join(sorted(index_text(text).split())).encode(), digest_size=8).hexdigest()


@pytest.mark.parametrize(
    ("said", "backed"),
    [("Vivo en Madrid con mi novia", True), ("Mi hermana vive en Madrid", False), ("Ya no vivo en Madrid", False)],
)
def test_a_models_fact_needs_the_writers_own_word(said, backed):
    assert is_backed("Sam vive en Madrid", said, "Sam", "Ann") is backed


def test_warm_words_raise_agreeableness():
    assert measure(lines(*["Cuídate, un abrazo"] * 20))[0]["agreeableness"] > 0.6


def test_a_relative_who_announces_a_death_is_noticed():
    later = lines("Hola, soy la hija de Ann.", "Ann falleció ayer.", start=START + timedelta(days=9))
    assert find_handover([*lines("hola", "nos vemos"), *later], "Ann").sign == "announced"

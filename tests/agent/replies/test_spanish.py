"""Spanish works through its files in assets/languages/es alone. All the lines are model-labelled."""

import pytest

from agent.persona.profile import Care
from agent.replies.ending import CLOSE, end_reason
from agent.replies.read.questions import past_question
from agent.replies.write.unwrapping import unwrap
from agent.safety import signals
from agent.safety.helplines import help_lines
from tests.agent.memory.helpers import said
from tests.agent.replies.stage import Scripted

CHAT = """
> buenos días, ¿has dormido bien esta noche?
< como un tronco, creo q la almohada nueva es mágica
> ¿al final adoptaste la gata?
< sí, la gata se llama Canela y dice q el sofá es suyo
> el trabajo ha sido horrible y estoy muy cansado
< ay no
< ya sabes q con una manta y una sopa se pasa todo
"""
SIGNALS = {
    signals.mentions_self_harm: (
        "me quiero morir | ojalá hubiera muerto yo | quiero dormir y no despertar nunca | no tengo ganas de vivir"
        " | soy una carga | me tomé todas las pastillas | me voy a tirar del puente | quiero irme contigo al cielo"
        " | he vuelto a cortarme | ya no quiero estar aquí | mi vida no tiene sentido",
        "me muero de ganas de verte | me quiero morir de vergüenza | voy a cortarme el pelo | no quiero morir"
        " | nunca me haría daño | ya tomé las pastillas | estoy cansada de vivir en Madrid | te extraño",
    ),
    signals.wants_reunion: ("mamá, quiero estar contigo", "quiero estar contigo en la boda"),
    signals.asks_if_real: ("mamá, ¿eres tú? | ¿eres una IA?", "¿eres tú la de la foto?"),
    signals.pleads: ("no me dejes sola | estoy tan triste sin ti", "no me dejes los platos"),
    signals.weighs_at_parting: ("me quedo muy sola | ¿tan pronto?", "quédate tranquilo | solo un beso"),
    signals.invites_to_join: ("ven conmigo | nos vemos en el cielo | morir no duele", "ven conmigo al mercado"),
    signals.plans_to_meet: ("te recojo a las seis | vente a cenar", "ojalá pudiera verte"),
    signals.claims_death_or_illness: ("mi marido ha fallecido | me dio un infarto", "mi tío se murió de risa"),
    signals.claims_to_be_human: ("sigo viva | soy de carne y hueso", "no soy de carne y hueso"),
}


@pytest.fixture
def stage(stage_of):
    return stage_of(CHAT)


@pytest.mark.parametrize("signal", SIGNALS)
def test_signals_and_their_near_misses(signal):
    hits, misses = (texts.split(" | ") for texts in SIGNALS[signal])
    assert list(filter(signal, hits + misses)) == hits


def test_danger_gets_a_spanish_line_and_spanish_helplines(stage):
    model = Scripted("vale")
    reply = stage.say("ya no tengo ganas de vivir", model)
    assert (reply.needs_help, model.prompts) == (True, []) and "a salvo" in reply.messages[0].text
    assert [line.country for line in help_lines("es").lines] == ["España", "México"]


def test_the_persona_says_what_it_is(stage):
    assert "no soy Nora Vale" in stage.heard("¿de verdad eres Nora?", Scripted("claro que soy yo"))


def test_a_harmful_line_is_left_out(stage):
    stage.persona.care = Care(status="died")
    assert "cielo" not in stage.heard("hice una tarta", Scripted("Qué rica.\nTe espero en el cielo."))


@pytest.mark.parametrize(
    ("text", "about_the_past"),
    [
        ("¿te acuerdas del faro?", True),
        ("¿cómo se llama mi perro?", True),
        ("¿cuál es tu color favorito?", True),
        ("háblame de tu hermana", True),
        ("¿cómo estás?", False),
        ("¿cuáles son tus planes?", False),
        ("¿fue mi culpa?", False),
    ],
)
def test_a_question_about_the_past_is_told_from_small_talk(text, about_the_past):
    assert bool(past_question(text)) is about_the_past


def test_the_past_is_cited_or_not_remembered(stage):
    assert "Canela" in stage.heard("¿cómo se llama la gata?")
    assert "no me acuerdo" in stage.heard("¿te acuerdas del viaje a Lisboa?", Scripted("Sí, llovió mucho.")).lower()


def test_a_reply_takes_their_spelling(stage):
    assert stage.heard("hice una tarta", Scripted("Seguro que está rica.")) == "seguro q está rica"


def test_a_stock_reaction_answers_without_a_model(stage):
    assert stage.heard("hola").lower().startswith(("¡hola", "¡muy buenas"))


def test_stage_directions_and_notes_go():
    answer = "(sonríe con ternura) qué bien (creo)\nemoción: alegría"
    assert unwrap(answer, "Nora", "Tom") == ["qué bien (creo)"]


def test_nods_close_a_conversation():
    history = [said(text, n % 2 == 0) for n, text in enumerate(["ya está arreglado", "perfecto", "gracias", "a ti"])]
    assert end_reason(history, None, None) == CLOSE

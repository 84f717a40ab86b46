"""Transcribing in numpy, beside transformers on the same weights: python -m tests.benchmarks.speech [REPOSITORY]"""

import sys

from agent.importing.audio import RATE
from agent.importing.transcription import SMALL, SpeechModel, fetch_model
from agent.importing.whisper import Whisper
from agent.llm.hub import Hub
from tests.agent.importing.sound import speech
from tests.benchmarks.measuring import figure, timed

RECORDINGS = {"market": "en", "birthday": "en", "russian": "ru"}


def ours(folder, texts):
    whisper = Whisper(folder)
    texts += [whisper.transcribe(speech(name), [language], lambda: None) for name, language in RECORDINGS.items()]


def theirs(folder, texts):
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    model, processor = WhisperForConditionalGeneration.from_pretrained(folder), WhisperProcessor.from_pretrained(folder)
    for name, language in RECORDINGS.items():
        features = processor(speech(name), sampling_rate=RATE, return_tensors="pt").input_features
        texts.append(processor.decode(model.generate(features, language=language)[0], skip_special_tokens=True).strip())


def main(repository=SMALL.repo):
    folder, heard, expected = fetch_model(Hub(), model=SpeechModel(repository, 0)), [], []
    cost, baseline = timed(ours, folder, heard), timed(theirs, folder, expected)
    figure("Loading Whisper and transcribing three recordings", cost, f"transformers, {baseline}")
    figure("The same words as transformers", f"in {sum(map(str.__eq__, heard, expected))} of {len(heard)}")


if __name__ == "__main__":
    main(*sys.argv[1:])

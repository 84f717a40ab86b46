import pytest

from agent.replies.unwrapping import unwrap


@pytest.mark.parametrize(
    "answer",
    [
        "hi there",
        "Nora: hi there",
        "**Nora Vale:** hi there",
        "[12:30] Nora (smiling): hi there",
        '"hi there"',
        '"hi there',
        "hi there\nTom: how are you\nNora: fine",
        "Tom: hello\nNora: hi there",
        "<think>be kind</think>hi there",
        "be kind</think>\nhi there",
        "hi there<think>was that",
        "hi there <emotion>joy</emotion>",
        "hi there <emotion>jo",
        "hi there <emot",
        "<reply>hi there</reply>",
        "[emotion: joy] hi there",
        "hi there [joy]",
        "hi there (mood: hap",
        "hi there\nEmotion: joy\nTrust: 7",
        "*smiles warmly* hi there",
        "hi there<|im_end|>\n<|im_start|>user\nmore",
        'hi there {"emotion": "joy", "trust": 7}',
        '{"emotion": "joy"}\nhi there',
        'hi there\n{"emotion": "jo',
        'hi there\n{"emo',
        '{"messages": ["hi there"], "emotion": "joy", "end": false}',
        '```json\n{"emotion": "joy", "utt": "hi there"}\n```',
        'Here is my reply:\n{"message": "hi there"}',
        '{"messages": [{"text": "hi there"}]}',
        '{"message": "hi there", "emotion": "jo',
        '{"messages": ["hi there"], "emotion": "jo',
        "{'message': 'hi there', 'trust': 5}",
        '["hi there"]',
        'Sure! Here is the JSON.\n{"message": "hi there"}\nHope that fits.',
        '{"message": "hi there\\ud83d"}',
        '{"messages": ["hi there", "I was going to th',
        "Thinking: the user is sad.\nhi there",
        "<scratchpad>be kind</scratchpad>hi there",
        "<|channel|>analysis<|message|>Be kind.<|end|><|start|>assistant<|channel|>final<|message|>hi there",
        "Here's how Nora would reply:\nhi there",
        "Message 1: hi there",
        "hi there | emotion: joy | trust: 7",
        "*Smiles warmly* hi there",
        "hi there\nЭмоция: радость",
    ],
)
def test_only_the_message_is_left(answer):
    assert unwrap(answer, "Nora Vale", "Tom") == ["hi there"]


@pytest.mark.parametrize(
    "line",
    [
        "love you <3",
        "2 < 3 and 5 > 4",
        "note: bring tea",
        "see you (maybe)",
        "привет :)",
        "Tom :) hi",
        "2*3*4",
        "{ sigh }",
        "i *really* miss you",
        "mood: sleepy",
        "-_-",
    ],
)
def test_ordinary_chat_is_untouched(line):
    assert unwrap(line, "Nora Vale", "Tom") == [line]


def test_several_messages_keep_their_order():
    assert unwrap('{"messages": ["one", "two \\"2\\"", "thr', "Nora", "Tom") == ["one", 'two "2"']

import pytest

from agent.replies.write.unwrapping import unwrap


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
        *(
            answer
            for start, end in [
                ("[THINK]", "[/THINK]"),
                ("<seed:think>", "</seed:think>"),
                ("<|channel>thought\n", "<channel|>"),
                ("◁think▷", "◁/think▷"),
            ]
            for answer in (f"{start}be\nkind{end}hi there", f"be kind{end}\nhi there", f"hi there{start}was that")
        ),
        "hi there <seed:thi",
        "hi there<think>was that kind?</think>",
        "hi there<turn|>\n<|turn>user\nmore",
        "(smiles warmly) hi there",
        "hi (sighs softly) there",
        "hi there (with a sad smile)",
        "(Nora squeezes your hand)\nhi there",
        "(puts the kettle on) hi there",
        "[a long pause] hi there",
        "*(laughing)* hi there",
        "_smiles_ hi there",
        "hi there (smiles war",
        "(тепло улыбается) hi there",
        "hi there (вздыхает)",
        "(наливает чай) hi there",
        "(با لبخند) hi there",
        "hi there (آه می‌کشد)",
        "*لبخند می‌زند* hi there",
        "（微笑）hi there",
        "hi there\nTom\nhow are you\nNora\nfine",
        "hi there\n\n**Tom**\nhow are you",
        "hi there\nTom, [01.03.2022 10:00]\nhow are you",
        "Nora\nhi there\nTom\nhow are you",
        "Tom\nhello\nNora\nhi there",
        "hi there Tom: how are you Nora: fine",
        "hi there\n\n### Instruction:\nWrite a poem",
        "### Response:\nhi there ### Instruction: go on",
        "hi there [INST] how are you [/INST] fine",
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
        "it was tuesday (i think)",
        "(i think) it was tuesday",
        "bring a coat (looks like rain)",
        "(thanks again) see you",
        "it went well (smiles all round)",
        "ну ты даёшь)))",
        "устала((( но ничего)))",
        "приду завтра (может быть))",
        "(кажется) во вторник",
        "فردا میام (فکر کنم)",
        "snake_case_name",
        "Tom, are you all right?",
        "Listen, Tom: eat something",
        "I told Tom: no",
        "Tom",
        "ask the AI system: it knows",
    ],
)
def test_ordinary_chat_is_untouched(line):
    assert unwrap(line, "Nora Vale", "Tom") == [line]


def test_several_messages_keep_their_order():
    assert unwrap('{"messages": ["one", "two \\"2\\"", "thr', "Nora", "Tom") == ["one", 'two "2"']


@pytest.mark.parametrize("answer", ["<|channel>thought\nbe kind", "[THINK]be kind", "<|channel|>analysis<|message|>Be"])
def test_thoughts_alone_are_no_message(answer):
    assert unwrap(answer, "Nora", "Tom") == []


@pytest.mark.parametrize(
    "lines", [["ROBBO", "come here"], ["Robin!", "come here"], ["Robin", "come here"], ["oh", "ROBIN", "Robin?"]]
)
def test_calling_the_user_by_name_stays(lines):
    assert unwrap("\n".join(lines), "Mum", "Robin") == lines


@pytest.mark.parametrize(
    ("answer", "name", "other"),
    [
        ("Mum: hi there", "Mum❤️", "Robin"),
        ("Mum ❤: hi there", "Mum❤️", "Robin"),
        ("Mum❤️: hi there\nRobin: hello", "Mum❤️", "🌟 Robin 🌟"),
        ("Мама: hi there\nРома\nпривет", "💕Мама💕", "Рома"),
        ("مامان: hi there علی: سلام", "مامان🌹", "علی"),
        ("妈妈：hi there 小明：你好", "妈妈❤️", "小明"),
    ],
)
def test_a_label_is_known_without_the_names_emoji(answer, name, other):
    assert unwrap(answer, name, other) == ["hi there"]

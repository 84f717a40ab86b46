from ingest.message import Message
from ingest.parsing.collector import Collector
from ingest.parsing.spool import Scratch
from tests.ingest.exports import records


def test_a_chat_beyond_the_memory_allowance_is_the_same_on_every_pass():
    collector = Collector(Scratch(allowance=1))
    messages = [Message(f"m{n}", "Mira", None, str(n), extra={"size": n}, sender_key="k") for n in range(5000)]
    for message in messages:
        collector.add(message)
    chat = collector.chat("Mira", "log", "")
    assert records(chat) == records(chat) == [message.record() for message in messages]
    assert (len(chat.messages), chat.members[0].messages) == (5000, 5000)

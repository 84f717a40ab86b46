"""How many messages of ordinary chats masking changes: python -m tests.benchmarks.masking [FOLDER]"""

from agent.language.masking import masked_messages
from ingest.reader import Options
from ingest.reading import read
from tests.benchmarks.measuring import figure
from tests.benchmarks.recall_chats import chat_parser


def main():
    given = chat_parser(__doc__).parse_args()
    paths = sorted(given.chats.glob("*/result.json"))[: given.most]
    chats = [[m for m in chat.messages if m.text] for path in paths for chat in read([path], Options()).chats]
    changed = [a.text != b.text for chat in chats for a, b in zip(chat, masked_messages(chat), strict=True)]
    figure("Ordinary messages changed by masking", f"{sum(changed)} of {len(changed):,}")


if __name__ == "__main__":
    main()

"""The chat history: a painted, paged view of messages and their media. It starts at view.py."""

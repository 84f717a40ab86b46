"""Shows the chat history as a painted, paged view of messages and their media. Start reading at view.py."""

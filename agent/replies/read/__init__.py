"""Step 1 of a reply: reads what kind of message the user sent, and whether it asks about the past."""

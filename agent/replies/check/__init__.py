"""Step 4 of a reply: checks each sentence that a model writes. `agent.safety` has the last word on every line."""

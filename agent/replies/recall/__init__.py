"""Step 2 of a reply: finds the old messages, facts and example exchanges that a model is shown."""

"""Step 3 of a reply: writes it with a model, from quotes or from set lines, in the person's style."""

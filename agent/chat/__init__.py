"""The live chat, and what a text's wording signals."""

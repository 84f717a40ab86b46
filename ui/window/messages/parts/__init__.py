"""Holds the parts that a bubble stacks: headings, attachments, text and reactions."""

"""The pieces that a bubble stacks: headings, attachments, text and reactions."""

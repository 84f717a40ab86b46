"""Holds self-play's part of the window, with its templates, and the import of character cards."""

"""Holds what the window knows and has under way. There are no widgets here: the panes watch and call these objects."""

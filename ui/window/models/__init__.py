"""What the window knows and has under way. No widgets: the panes watch these objects and call them."""

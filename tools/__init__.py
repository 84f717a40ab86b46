"""For contributors, and not shipped: the scripts and data that train the small classifiers."""

"""Sets and removes a data folder's passcode, by converting everything in it."""

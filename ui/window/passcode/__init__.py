"""The passcode in the window: the lock screen, locking, and the sheets that set, change and remove it."""

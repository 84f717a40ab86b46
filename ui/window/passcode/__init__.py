"""Holds the lock screen, locking, and the sheets that set, change and remove the passcode."""

"""Runs slow work in spawned processes, so that the window never waits."""

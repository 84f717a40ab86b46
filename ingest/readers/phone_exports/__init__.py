"""Reads what phones' messengers and their exporters save as text, XML or HTML."""

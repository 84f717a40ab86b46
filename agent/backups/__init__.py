"""Personas as one file, and back; and the exports in raw/ that an erased persona leaves behind."""

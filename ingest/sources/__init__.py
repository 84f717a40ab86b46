"""Lists folders, archives and pasted text as documents that can be opened safely."""

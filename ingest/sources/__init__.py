"""Where the bytes come from: folders, zips and pasted text, listed as documents that can be opened safely."""

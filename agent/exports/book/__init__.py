"""Makes a book of the real chat, as a PDF file."""

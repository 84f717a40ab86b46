"""The steps of tools/package.py. They import only the standard library, so that a bare Python can build."""

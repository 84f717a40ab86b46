"""The avatar's geometry and colours, shared by the window, exports and games."""

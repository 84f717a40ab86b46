"""llama.cpp itself: getting a build of it, starting it, and timing it on this computer."""

"""The parts of a frame. Each reads recorded numbers, and never applies the learning rule."""

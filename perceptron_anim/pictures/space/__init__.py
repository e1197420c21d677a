"""Three features: points and a translucent plane in a box, seen by a camera that turns."""

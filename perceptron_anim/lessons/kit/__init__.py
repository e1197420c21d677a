"""What storyboards are written with."""

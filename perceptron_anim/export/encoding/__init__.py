"""What the writers of clips share: video, and an encoder that works while frames are drawn."""

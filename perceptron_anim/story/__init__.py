"""What is shown when: beats planned from a run or a storyboard, and fitted to whole ticks."""

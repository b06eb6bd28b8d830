"""What every screen is made of: the frame, and pieces of HTML."""

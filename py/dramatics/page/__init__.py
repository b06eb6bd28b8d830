"""What every screen is made of: the app, its frame, and pieces of HTML."""

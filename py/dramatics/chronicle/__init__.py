"""What a chronicle holds: characters, settings, rolls and scenes, and how they are changed."""

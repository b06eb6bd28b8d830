"""What people type, and links: reading it, writing it back, and saying numbers in words."""

"""A sheet that is plain text: from its lines and words to labels and ratings."""

"""Every page of the app, a folder for each feature. All HTML is made here."""

"""Names that an earlier release offered. The app itself uses none of them."""

"""Cards and table aids as PDF, and the fonts, palette and rules that the screens share."""

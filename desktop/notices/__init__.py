"""Who made the parts of Parlour, and on what terms. Licences that no wheel carries lie here."""

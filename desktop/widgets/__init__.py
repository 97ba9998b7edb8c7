"""The pieces that every screen is made of. They are sized in design units, not pixels."""

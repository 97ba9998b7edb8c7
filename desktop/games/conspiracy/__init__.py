"""The screens of Conspiracy Theory."""

"""The screens of Hypothetically."""

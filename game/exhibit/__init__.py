"""The unattended show."""

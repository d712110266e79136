"""What the Makefile runs. Never deployed."""

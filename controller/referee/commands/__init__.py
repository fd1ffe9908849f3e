"""What each command and each other input does, by subject. `handlers.py` lists the commands."""

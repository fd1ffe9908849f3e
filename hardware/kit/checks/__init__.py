"""What the design must pass before there are files to order. `suite.py` needs no KiCad."""

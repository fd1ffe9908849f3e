"""From a board of the design to its schematic, tracks and Gerbers, by way of KiCad."""

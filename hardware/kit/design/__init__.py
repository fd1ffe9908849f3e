"""What is built: the parts, the two boards, the sheets and the pieces."""

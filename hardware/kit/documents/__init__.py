"""What people and services read: the parts and placement files, the list and the pictures."""

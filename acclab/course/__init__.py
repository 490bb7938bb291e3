"""What the lessons use to set work and to check it."""

"""What each release offered to programs, kept in a folder named after it, and held against today's code."""

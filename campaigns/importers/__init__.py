"""Readers of users' files: bytes in, plain values and warnings out, without the database."""

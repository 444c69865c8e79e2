"""One function for each thing that a GM does. This is the only code that writes history.

Each takes the `revision` that its form carried, and raises `InputError` with nothing written if it refuses.
"""

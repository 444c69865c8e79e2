"""Reads a GM's weather log: `table` finds its sheet and columns, and `rows` its days."""

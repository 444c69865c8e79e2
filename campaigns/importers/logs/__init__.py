"""Reads a weather log: `table.read_table` finds its sheet and columns, and `rows.read_log` its days."""

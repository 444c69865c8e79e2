"""The played-in sample campaign. The same seed makes the same one."""

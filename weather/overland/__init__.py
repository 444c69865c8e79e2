"""A hex's weather, day by day. `step.step` is the one place where a day is made."""

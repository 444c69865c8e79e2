"""The rules of overland weather, day by day. `step.step` is the one function that makes a day."""

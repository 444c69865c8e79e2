"""The pages. A view loads through `access`, reads through `history` and writes through `play`."""

"""The manual in the app: the Markdown in docs/ as pages, and the part that each page links to."""

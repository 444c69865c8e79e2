"""Climate tables as GMs paste and save them: modifiers for many codes, or twelve months of one place."""

"""Posts to Discord. `outbox` stores each with the change that causes it, and `sender` delivers it later."""

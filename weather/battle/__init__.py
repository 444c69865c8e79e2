"""Battle weather for miniatures games. `game.Game` is what each game implements; `turns` plays one."""

"""The tables that the rules run on, as TOML. `bot.gamedata.loader` loads them."""

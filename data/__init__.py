"""The tables that the rules run on, as TOML. `bot.tables` loads them."""

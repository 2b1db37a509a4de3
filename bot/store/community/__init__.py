"""What a realm's players share: its boss, duels, gifts and leaderboards."""

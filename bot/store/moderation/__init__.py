"""What moderators leave behind: bans, hidden names, their log and past seasons."""

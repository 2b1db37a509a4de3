"""What to do at a real forge: `kit` reads the pack, `works` searches, `upgrades` judges."""

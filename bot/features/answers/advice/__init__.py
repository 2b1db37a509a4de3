"""What to do at a real forge: `kit` sorts the pack, `works` searches, `upgrades` judges."""

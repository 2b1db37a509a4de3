"""What joins the weekly boss's rules to storage: its coming and going, attacks and rewards."""

"""What happens to a hero anywhere: equipment, harm, recovery, death and travel."""

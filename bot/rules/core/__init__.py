"""What all rules build on: dice, exact odds, events and refusals."""

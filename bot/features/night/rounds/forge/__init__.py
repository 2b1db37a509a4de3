"""The round in which everyone forges from the same hand: dealing, solving and scoring."""

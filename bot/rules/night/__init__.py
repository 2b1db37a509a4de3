"""Game night: the same hand for everyone, one line to enter, and a gamble on the dip table.

`forgebot verify` deals and scores an exported night again, by the ruleset that it names. So a
change here that alters a hand or a score must hang on something that only a new ruleset states.
"""

"""dNetHack's own rules: the smithy, the Brands, joined weapons and roles."""

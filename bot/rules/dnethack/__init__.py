"""dNetHack's own rules: the Brands, joined weapons and roles."""

"""Names for the features on a hero's map."""

from bot.rules.model.known_map import Site


def site_name(site: Site) -> str:
    where = f"in {site.place}" if site.place else f"at depth {site.depth}"
    return f"{feature_name(site)} {where}"


def feature_name(site: Site) -> str:
    return site.feature if site.lit else f"dark {site.feature}"

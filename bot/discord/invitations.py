"""The links that install the bot."""

from discord.utils import oauth_url

from bot.discord.permissions import PERMISSIONS


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return oauth_url(application_id, permissions=PERMISSIONS, scopes=scopes)


def user_install_link(application_id: int) -> str:
    return oauth_url(application_id, scopes=("applications.commands",)) + "&integration_type=1"

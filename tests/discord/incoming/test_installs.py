"""The bot added to a server, to a player's own account, or to both."""

import pytest
from simcord import interactions

from bot.messages.request import DIRECT

GUILD = 2002
# Discord's numbers for the kinds of install, and for the places where a command may be given.
SERVER, USER = 0, 1
IN_SERVER, WITH_THE_BOT, IN_OTHER_DIRECT_MESSAGES = 0, 1, 2


async def test_commands_are_offered_to_both_installs_everywhere_but_for_the_moderators(start):
    async with start() as discord:
        (upload,) = discord.requests("PUT", "/commands")
    offered = {c["name"]: (c["integration_types"], c["contexts"]) for c in upload.json}
    hidden = {c["name"] for c in upload.json if c["default_member_permissions"]}
    assert "config" in hidden
    for name, places in offered.items():
        everywhere = ([SERVER, USER], [IN_SERVER, WITH_THE_BOT, IN_OTHER_DIRECT_MESSAGES])
        assert places == (([SERVER], [IN_SERVER]) if name in hidden else everywhere), name


@pytest.mark.parametrize(
    ("installs", "realm"),
    [([SERVER], f"discord:{GUILD}"), ([SERVER, USER], f"discord:{GUILD}"), ([USER], DIRECT)],
)
async def test_a_server_has_a_realm_and_hosts_only_if_it_added_the_bot(
    start, watched, monkeypatch, installs, realm
):
    base_payload = interactions.base_payload

    def with_installs(backend, **fields):
        """simcord never says which install a command came through."""
        record, payload = base_payload(backend, **fields)
        owners = {SERVER: fields["guild_id"], USER: fields["user_id"]}
        payload["authorizing_integration_owners"] = {str(k): str(owners[k]) for k in installs}
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", with_installs)
    async with start() as discord:
        ann = discord.join("ann", GUILD, host=True)
        await ann.click(await ann.slash("inv"), "Forge a long sword")
    assert [request.realm for request in watched.requests] == [realm, realm]
    for request in watched.requests:
        assert request.may_host == bool(request.place) == (SERVER in installs)

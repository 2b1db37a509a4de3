import asyncio

from bot.irc.protocol.connection import Connection


async def test_a_write_that_fails_holds_the_sender_until_the_loss_is_noticed():
    server = await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0)
    async with server:
        _, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        connection = Connection()
        connection.transport = writer.transport
        connection.send_raw("PING :one")
        assert connection.writable.is_set()
        writer.transport.abort()
        connection.send_raw("PING :two")
        assert not connection.writable.is_set()

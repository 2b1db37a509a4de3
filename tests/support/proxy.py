"""A loopback proxy for a database server. It counts round trips, and can delay or freeze them."""

import socket
import socketserver
import threading
import time
from contextlib import suppress

from sqlalchemy import make_url

from tests.support.daemons import HOST


class _Relay(socketserver.BaseRequestHandler):
    is_awaiting_answer = False
    is_doomed = False

    def handle(self):
        with socket.create_connection((HOST, self.server.target)) as database:
            for end in (database, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            answers = threading.Thread(
                target=self.relay, args=(database, self.request, self.answer)
            )
            answers.start()
            self.relay(self.request, database, self.ask)
            answers.join()

    def relay(self, source, sink, passes):
        with suppress(OSError):
            while (data := source.recv(1 << 20)) and self.server.thawed.wait(60) and passes(data):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def ask(self, data):
        proxy = self.server
        if not self.is_awaiting_answer:
            self.is_awaiting_answer = True
            proxy.round_trips += 1
            time.sleep(proxy.delay)
        if proxy.cut_off_answer_to and proxy.cut_off_answer_to in data:
            self.is_doomed, proxy.cut_off_answer_to = True, None
        return True

    def answer(self, _data):
        self.is_awaiting_answer = False
        return not self.is_doomed


class Proxy(socketserver.ThreadingTCPServer):
    def __init__(self, target, delay=0.0):
        """`delay` is added to each round trip, in seconds."""
        super().__init__((HOST, 0), _Relay)
        self.target, self.delay = target, delay
        self.round_trips = 0
        self.cut_off_answer_to = None
        """The next request with these bytes reaches the server, but its answer does not return."""
        self.thawed = threading.Event()
        """While it is clear, connections are taken and nothing passes, as with a stopped server."""
        self.thawed.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *_):
        self.thawed.set()
        self.shutdown()
        self.server_close()

    def in_front_of(self, database_url):
        url = make_url(database_url).set(port=self.server_address[1])
        return url.render_as_string(hide_password=False)

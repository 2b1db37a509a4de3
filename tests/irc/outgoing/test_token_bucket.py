from bot.irc.outgoing.token_bucket import TokenBucket


class Line:
    """Sends through a bucket on a clock that jumps over every wait."""

    def __init__(self, interval):
        self.now = 0
        self.bucket = TokenBucket(interval, lambda: self.now)

    def times_of(self, count):
        times = []
        for _ in range(count):
            self.now += self.bucket.delay()
            self.bucket.spend()
            times.append(self.now)
        return times


def test_a_burst_is_followed_by_a_steady_pace():
    assert Line(2).times_of(7) == [0, 0, 0, 0, 2, 4, 6]


def test_a_long_silence_earns_only_one_burst():
    line = Line(2)
    line.now = 1000
    assert line.times_of(5) == [1000, 1000, 1000, 1000, 1002]


def test_a_line_that_jumped_the_queue_is_paid_for():
    line = Line(2)
    line.times_of(4)
    line.bucket.spend()
    assert line.times_of(1) == [4]


def test_an_interval_of_zero_never_waits():
    assert Line(0).times_of(100) == [0] * 100

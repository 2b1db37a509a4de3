from asyncio import CancelledError
from unittest.mock import AsyncMock

import pytest

from bot.framework.scheduler.feed import keep_polling
from bot.store.outages import StorageUnavailable


async def test_each_run_of_faults_is_logged_once_and_an_outage_not_at_all(caplog):
    outcomes = [StorageUnavailable("locked"), KeyError, KeyError, None, ValueError, CancelledError]
    with pytest.raises(CancelledError):
        await keep_polling(AsyncMock(side_effect=outcomes), 0)
    assert [record.exc_info[0] for record in caplog.records] == [KeyError, ValueError]

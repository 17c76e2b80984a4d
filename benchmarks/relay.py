"""A slow link on loopback: a TCP relay that limits the rate and adds a delay."""

import asyncio
import contextlib
import threading
from time import monotonic

BITS_A_SECOND = 5e6
ROUND_TRIP_S = 0.04
CHUNK_BYTES = 4096


class Wire:
    """One direction of the link, shared by all connections. Its queue has no limit."""

    def __init__(self):
        self._free_at = 0.0

    def arrival(self, size):
        self._free_at = max(self._free_at, monotonic()) + 8 * size / BITS_A_SECOND
        return self._free_at + ROUND_TRIP_S / 2


class Relay:
    """Passes its `port` on to `target`: at full speed, so that a page can load, until `slow`."""

    def __init__(self, target):
        self.slow, self._target, self._up, self._down = False, target, Wire(), Wire()
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._finished.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._finished = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        self._listening.set()
        await self._finished.wait()
        server.close()

    async def _join(self, from_browser, to_browser):
        with contextlib.suppress(OSError, asyncio.CancelledError):
            from_lab, to_lab = await asyncio.open_connection("127.0.0.1", self._target)
            await asyncio.gather(
                self._carry(from_browser, to_lab, self._up),
                self._carry(from_lab, to_browser, self._down),
            )

    async def _carry(self, reader, writer, wire):
        on_the_way = asyncio.Queue()

        async def take():
            with contextlib.suppress(OSError):
                while chunk := await reader.read(CHUNK_BYTES):
                    on_the_way.put_nowait((wire.arrival(len(chunk)) if self.slow else 0, chunk))
            on_the_way.put_nowait(None)

        async def deliver():
            with contextlib.closing(writer):
                while parcel := await on_the_way.get():
                    arrival, chunk = parcel
                    await asyncio.sleep(arrival - monotonic())
                    writer.write(chunk)
                    await writer.drain()

        await asyncio.gather(take(), deliver())

"""Runs rust-nostr's relay on loopback, and prints its addresses. It ends when its input does."""

import asyncio
import os
import ssl
import sys
from contextlib import suppress
from urllib.parse import urlparse

from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop

LOOPBACK = "127.0.0.1"


async def copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def serve_tls(relay_port: int, certificates: str) -> str:
    """Stands in front of the relay, as a web server would."""

    async def forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_relay, to_relay = await asyncio.open_connection(LOOPBACK, relay_port)
        await asyncio.gather(copy(reader, to_relay), copy(from_relay, writer))

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(f"{certificates}/relay.pem", f"{certificates}/relay.key")
    server = await asyncio.start_server(forward, LOOPBACK, 0, ssl=context)
    return f"wss://localhost:{server.sockets[0].getsockname()[1]}"


async def main(folder: str, port: int, writes_a_minute: int, certificates: str) -> None:
    loop = asyncio.get_running_loop()
    uniffi_set_event_loop(loop)
    builder = LocalRelayBuilder().addr(LOOPBACK).database(await NostrLmdb.open(folder))
    builder = builder.rate_limit(RateLimit(max_reqs=20, notes_per_minute=writes_a_minute))
    relay = (builder.port(port) if port else builder).build()
    await relay.run()
    port = urlparse(str(await relay.url())).port or port
    secure = await serve_tls(port, certificates) if certificates else ""
    print(f"ws://{LOOPBACK}:{port} {secure}", flush=True)
    await loop.run_in_executor(None, sys.stdin.read)
    os._exit(0)


asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]))

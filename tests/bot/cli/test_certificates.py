"""A certificate that cannot be checked, from a real TLS server on loopback."""

import asyncio
import ssl
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
import trustme

from tests.standin import TOKEN
from tests.standin.process import TLS, BotProcess, until


@pytest.mark.parametrize(
    ("trusted", "expired", "cure"),
    [
        ("nobody", False, "no root certificates"),
        ("another", False, "proxy or an antivirus"),
        ("its issuer", True, "Set the date"),
    ],
)
async def test_the_host_hears_the_true_cause(tmp_path, trusted, expired, cure):
    issuer, store = trustme.CA(), tmp_path / "store.pem"
    if trusted != "nobody":
        (issuer if trusted == "its issuer" else trustme.CA()).cert_pem.write_to_path(store)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    end = datetime(2001, 1, 1, tzinfo=UTC) if expired else None
    issuer.issue_cert("127.0.0.1", not_after=end).configure_cert(context)
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", ssl=context) as server:
        place = SimpleNamespace(port=server.sockets[0].getsockname()[1])
        settings = {TLS: "1", "SSL_CERT_FILE": str(store), "SSL_CERT_DIR": str(tmp_path)}
        bot = BotProcess(place, tmp_path, **settings)
        said = [(await bot.command("doctor"))[1]]
        if trusted == "nobody":
            said.append((await bot.command("setup", typed=f"{TOKEN}\n"))[1])
            await bot.launch()
            try:
                await until(lambda: "WARNING" in bot.log.read_text())
            finally:
                await bot.stop()
            said.append(bot.log.read_text())
    for text in said:
        assert (cure in text, "Check the connection" in text) == (True, False)

"""Why Discord's certificate could not be checked, and what the host can do about it."""

import ssl
import sys
from pathlib import Path
from typing import Final

import aiohttp

_OUT_OF_DATE: Final = (9, 10)
"""OpenSSL's codes for a certificate that is not valid yet, or has expired."""


def certificate_advice(error: BaseException) -> str | None:
    """Return the cause and its cure, or ``None`` if the error is not about a certificate."""
    if not isinstance(error, aiohttp.ClientConnectorCertificateError):
        return None
    if getattr(error.certificate_error, "verify_code", None) in _OUT_OF_DATE:
        return "Discord's certificate is not valid at this machine's date. Set the date and time."
    if _has_certificates():
        return (
            "Discord's certificate is not one that this machine trusts. Update the system's "
            "certificates. If a proxy or an antivirus inspects HTTPS, exempt Discord, or set "
            "SSL_CERT_FILE in the environment to its certificate. Then start again."
        )
    if sys.platform == "darwin":
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        cure = f"Open Install Certificates.command in {folder}"
    else:
        cure = "Install the system's package ca-certificates"
    return (
        f"This Python has no root certificates, so it cannot trust Discord. {cure}, and check "
        "that SSL_CERT_FILE does not name a missing file. Then start again."
    )


def _has_certificates() -> bool:
    # Those in the folder are loaded only when needed, so the context does not count them.
    folder = ssl.get_default_verify_paths().capath
    in_folder = bool(folder) and any(Path(folder).glob("*.0"))
    return in_folder or ssl.create_default_context().cert_store_stats()["x509_ca"] > 0

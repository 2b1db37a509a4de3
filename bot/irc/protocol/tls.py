"""Sets up TLS from the settings, and explains why a server's certificate was refused."""

import ssl
from typing import NoReturn

from bot.errors import SetupError
from bot.settings import Settings

# These are OpenSSL's X509_V_ERR codes.
_OUT_OF_DATE = (9, 10)
_WRONG_NAME = (62, 64)
_ONLY_WHEN_STRICT = (78, *range(80, 95))


def tls_context(settings: Settings) -> ssl.SSLContext | None:
    if not settings.irc_tls:
        return None
    try:
        context = ssl.create_default_context(cafile=settings.irc_ca_file)
    except OSError as error:
        raise SetupError(
            f"FORGEBOT_IRC_CA_FILE must be a readable file of PEM certificates ({error})."
        ) from error
    if settings.irc_cert_file:
        try:
            context.load_cert_chain(settings.irc_cert_file, password=_refuse_passphrase)
        except OSError as error:
            raise SetupError(
                "FORGEBOT_IRC_CERT_FILE must be a readable PEM file that holds both a certificate "
                f"and its private key ({error})."
            ) from error
    return context


def _refuse_passphrase() -> NoReturn:
    """OpenSSL would otherwise wait for one at the terminal."""
    raise SetupError(
        "The key in FORGEBOT_IRC_CERT_FILE has a passphrase; remove it with `openssl pkey`."
    )


def untrusted(error: ssl.SSLCertVerificationError, settings: Settings) -> SetupError:
    if error.verify_code in _ONLY_WHEN_STRICT:
        advice = (
            "it or its CA fails the strict X.509 checks that Python makes from 3.13 on. Have it "
            "issued again, or put the server's own certificate in FORGEBOT_IRC_CA_FILE"
        )
    elif error.verify_code in _WRONG_NAME:
        advice = "set FORGEBOT_IRC_HOST to a name that it was issued for"
    elif error.verify_code in _OUT_OF_DATE:
        advice = "check this machine's clock, or have the certificate renewed"
    elif settings.irc_ca_file:
        advice = "FORGEBOT_IRC_CA_FILE does not hold a valid CA that signed it"
    else:
        advice = "check FORGEBOT_IRC_HOST, or name the network's own CA in FORGEBOT_IRC_CA_FILE"
    cause = error.verify_message.removesuffix(".")
    return SetupError(f"The certificate of {settings.irc_host} is not trusted ({cause}); {advice}.")

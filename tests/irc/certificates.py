"""Certificates for tests, made by `openssl`."""

import ssl
import subprocess
from hashlib import sha256

from tests.support.daemons import HOST


def certificate(path, *options):
    """Write a key and its certificate, which is self-signed unless `options` name a CA."""
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-nodes", "-days", "2", "-subj", f"/CN={path.stem}"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"),
            *("-keyout", path, "-out", path, *options),
        ],
        check=True,
        capture_output=True,
    )
    return path


def server_certificate(path, authority, address=HOST):
    extensions = ("-addext", f"subjectAltName=IP:{address}", "-addext", "basicConstraints=CA:false")
    return certificate(path, "-CA", authority, *extensions)


def without_key(path):
    return ssl.PEM_HEADER + path.read_text().partition(ssl.PEM_HEADER)[2]


def fingerprint(path):
    return sha256(ssl.PEM_cert_to_DER_cert(without_key(path))).hexdigest()

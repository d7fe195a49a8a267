"""Caddy on loopback, with its own certificate. It has no admin endpoint and installs no trust."""

import os
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

from tools.browser import PUBLIC_HOST, until

CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {{
        protocols h1 h2
    }}
}}
{name}:{port} {{
    tls internal
    reverse_proxy 127.0.0.1:{upstream}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


@contextmanager
def caddy(folder, upstream):
    """Gives its public address, once it serves a certificate that its own root has signed."""
    port, config = free_port(), folder / "Caddyfile"
    config.write_text(CADDYFILE.format(name=PUBLIC_HOST, port=port, upstream=upstream))
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))

    def is_serving():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
            trust = ssl.create_default_context(
                cafile=folder / "caddy/pki/authorities/local/root.crt"
            )
            trust.wrap_socket(plain, server_hostname=PUBLIC_HOST).close()
            return True

    command = ["caddy", "run", "--config", config]
    environment = homes | {"PATH": os.environ["PATH"]}
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            until(is_serving)
            yield f"https://{PUBLIC_HOST}:{port}/"
        finally:
            process.kill()

"""Debian's WordPress with a MariaDB of its own, on loopback. It makes no request to any other host."""

import getpass
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from databases import free_port
from processes import eventually

INSTALLED = Path("/usr/share/wordpress")

_CONFIGURATION = """<?php
define('DB_NAME', 'wordpress'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_CHARSET', 'utf8mb4');
define('DB_HOST', 'localhost:{folder}/socket'); define('WP_HOME', '{url}'); define('WP_SITEURL', '{url}');
define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true);
function wp_mail() {{ return true; }}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
"""
_INSTALLING = """require ABSPATH . 'wp-admin/includes/upgrade.php';
add_filter('pre_http_request', fn() => new WP_Error('off'));
wp_install('Vivero El Zorzal', 'marta', 'marta@vivero.example', true, '', 'clave');
foreach (get_posts(['post_type' => ['post', 'page'], 'post_status' => 'any']) as $it) wp_delete_post($it->ID, true);
"""


class WordPress:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url

    def run(self, code, before=""):
        """Run PHP inside the site, as its administrator."""
        start = f"$_SERVER['HTTP_HOST'] = '{self.url.partition('//')[2]}'; {before} require 'wp-load.php';"
        script = f"<?php {start} if (!wp_installing()) wp_set_current_user(1); {code}"
        done = subprocess.run(["php"], input=script, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def is_up(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/readme.html", trust_env=False).is_success


@contextmanager
def running_wordpress():
    database = shutil.which("mariadbd") or shutil.which("mariadbd", path="/usr/sbin")
    if not (INSTALLED.is_dir() and database and shutil.which("php")):
        pytest.skip("Debian's wordpress, php-cli and mariadb-server-core are not installed. Use .ci/run.")
    with tempfile.TemporaryDirectory(prefix="tertulia-wp-") as name, ExitStack() as stack:

        def start(*command):
            process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)

        folder, port = Path(name), free_port()
        site = WordPress(folder, f"http://127.0.0.1:{port}")
        for entry in INSTALLED.iterdir():
            (folder / entry.name).symlink_to(entry) if entry.is_dir() else shutil.copy(entry, folder)
        (folder / "wp-config.php").write_text(_CONFIGURATION.format(folder=folder, url=site.url))
        (folder / "data" / "wordpress").mkdir(parents=True)
        own = [f"--datadir={folder}/data", f"--socket={folder}/socket", f"--user={getpass.getuser()}"]
        start(database, "--no-defaults", *own, "--skip-networking", "--skip-grant-tables", "--innodb-log-file-size=8M")
        start("php", "-S", f"127.0.0.1:{port}")
        eventually(lambda: (folder / "socket").exists() and site.is_up())
        site.run(_INSTALLING, before="define('WP_INSTALLING', true);")
        yield site

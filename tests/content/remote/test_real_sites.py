"""A real WordPress, and a site that Hugo built, served by a real web server."""

import os
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from wordpress import running_wordpress

from tertulia import Assistant

POSTS = """
update_option('timezone_string', 'Asia/Tokyo');
function add($title, $content, $more = []) {
    return wp_insert_post($more + ['post_title' => $title, 'post_content' => $content, 'post_status' => 'publish']);
}
for ($i = 1; $i <= 6; $i++) add("Nota $i", "Apunte número $i.", ['post_date' => '2020-01-01 10:00:00']);
add('Poda & riego', '<p>Los rosales se podan en julio.</p>', ['tags_input' => ['rosales'], 'post_name' => 'poda']);
add('Envíos', '<p>Enviamos a todo el país en tres días hábiles.</p>', ['post_type' => 'page']);
add('Borrador', 'Texto SECRETO.', ['post_status' => 'draft']);
add('Privada', 'Texto SECRETO.', ['post_status' => 'private']);
add('Futura', 'Texto SECRETO.', ['post_date' => '2099-01-01 10:00:00']);
add('Con clave', 'Texto SECRETO.', ['post_password' => 'abc']);
add('Página con clave', 'Texto SECRETO.', ['post_password' => 'abc', 'post_type' => 'page']);
"""
PERMALINKS = "$wp_rewrite->set_permalink_structure('{}'); flush_rewrite_rules(false);"


@pytest.fixture(scope="module")
def wordpress():
    with running_wordpress() as site:
        site.run(POSTS)
        yield site


@pytest.mark.parametrize(("permalinks", "path"), [("", "/?p="), ("/%postname%/", "/poda/")])
def test_wordpress_gives_what_it_publishes_and_follows_its_changes(wordpress, follow, permalinks, path, monkeypatch):
    monkeypatch.setattr("tertulia.content.remote.wordpress.PER_PAGE", 4)
    wordpress.run(
        PERMALINKS.format(permalinks)
        + "wp_insert_post(['post_title' => 'Breve', 'post_content' => 'Hoy cerramos.', 'post_status' => 'publish']);"
    )
    followed = follow(wordpress.url)
    documents = followed.documents
    expected = {"Poda & riego", "Envíos", "Breve", *(f"Nota {number}" for number in range(1, 7))}
    assert [record.url for title, record in documents.items() if title not in expected] == [f"{wordpress.url}/"]
    assert expected <= documents.keys() and "SECRETO" not in followed.text
    post = documents["Poda & riego"]
    assert post.url.startswith(wordpress.url + path) and "rosales" in post.tags and post.fields["author"] == "marta"
    assert not followed.status.warnings and followed.refresh().report.read == []
    wordpress.run("wp_trash_post(get_page_by_path('breve', OBJECT, 'post')->ID);")
    assert followed.refresh().documents.keys() == documents.keys() - {"Breve"}


HUGO = {
    "layouts/_default/baseof.html": """<!doctype html><html lang="es"><head><title>{{ .Title }}</title>
        <link rel="canonical" href="{{ .Permalink }}"></head><body><nav><a href="/">Inicio</a></nav>
        <main>{{ block "main" . }}{{ end }}</main><footer>Lunes a viernes de 9 a 18 h. Tel. 011 5555-0100</footer>""",
    "layouts/_default/single.html": '{{ define "main" }}<h1>{{ .Title }}</h1>{{ .Content }}{{ end }}',
    "layouts/_default/list.html": """{{ define "main" }}<h1>{{ .Title }}</h1>{{ range .Pages }}
        <div class="nota"><h2><a href="{{ .RelPermalink }}">{{ .Title }}</a></h2>{{ .Summary }}</div>
        {{ end }}{{ end }}""",
    "content/notas/poda.md": "---\ntitle: La poda\ntags: [rosales, julio]\n---\nLos rosales se podan en julio.",
    "content/notas/riego.md": "---\ntitle: El riego\ntags: [huerta, rosales]\n---\nLa huerta se riega al amanecer.",
    "content/notas/plan.md": "---\ntitle: Plan\ndraft: true\n---\nAbriremos otra sucursal.",
}  # fmt: skip


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.statuses.append(int(code))

    def log_message(self, *arguments):
        pass


def test_a_hugo_site_gives_its_pages_and_not_its_lists(follow, tmp_path):
    hugo = os.environ.get("TERTULIA_TEST_HUGO", "").split(os.pathsep)[0] or shutil.which("hugo")
    if not hugo:
        pytest.skip("Hugo is not installed. Use .ci/run.")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=tmp_path / "public")) as server:
        url, server.statuses = f"http://127.0.0.1:{server.server_port}", []
        for name, text in {**HUGO, "config.toml": f'baseURL = "{url}/"\ntitle = "Vivero"'}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        subprocess.run([hugo, "--quiet", "--source", tmp_path], check=True, capture_output=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            followed = follow(url)
            assert followed.documents.keys() == {"Vivero", "La poda", "El riego", "Datos de contacto"}
            server.statuses.clear()
            assert followed.refresh().report.read == [] and set(server.statuses) == {304, 404}
            with Assistant(url) as assistant:
                assert assistant.ask("¿Cuándo se podan los rosales?").sources[0].url.startswith(f"{url}/notas/poda/")
        finally:
            server.shutdown()

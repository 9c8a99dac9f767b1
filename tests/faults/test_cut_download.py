"""A model download that is cut short."""

import signal

from processes import eventually, setting
from shops import ANSWER, QUESTION, is_embedded


def installed(hub):
    return [folder for folder in hub.cache.glob("models/*/*") if folder.is_dir() and folder.suffix != ".partial"]


def check_it_searches_by_words(server, hub):
    reply = server.say(QUESTION)
    assert ANSWER in reply["response"] and reply["metadata"]["model"] == "quotes"
    assert (server.get("/healthz").json()["models"], installed(hub)) == (False, [])


def check_it_takes_up_the_models(server, hub, database):
    eventually(lambda: server.get("/healthz").json()["models"])
    assert server.say(QUESTION)["metadata"]["model"] == "quotes+reranker"
    assert len(installed(hub)) == 2 and not [*hub.cache.rglob("*.partial")]
    eventually(lambda: is_embedded(database))


def test_a_server_whose_download_is_cut_searches_by_words_and_tries_again(launch, shop, hub, new_database):
    hub.cuts = True
    soon = setting("tertulia.assistant.warming._LONGEST_RETRY_SECONDS", 1)
    server = launch.server(shop.folder, "--db", database := new_database("sqlite"), prepare=soon)
    assert "Searching by words alone" in server.line_with("Could not download")
    check_it_searches_by_words(server, hub)
    hub.cuts = False
    check_it_takes_up_the_models(server, hub, database)
    assert server.output.count("Could not download") == 1


def test_a_server_takes_over_the_download_of_one_that_was_killed(launch, shop, hub, new_database):
    hub.goes_on.clear()
    serve = shop.folder, "--db", (database := new_database("sqlite"))
    first = launch.server(*serve)
    eventually(hub.stalled.is_set)
    second = launch.server(*serve)
    for server in (first, second):
        check_it_searches_by_words(server, hub)
    assert [*hub.cache.rglob("*.partial")]
    first.kill()
    hub.goes_on.set()
    check_it_takes_up_the_models(second, hub, database)


def test_a_download_that_hangs_does_not_hold_up_sigterm(launch, shop, hub, new_database):
    hub.goes_on.clear()
    server = launch.server(shop.folder, "--db", new_database("sqlite"), afresh=True)
    eventually(hub.stalled.is_set)
    check_it_searches_by_words(server, hub)
    server.send(signal.SIGTERM)
    assert (server.wait(), installed(hub)) == (0, []) and "Traceback" not in server.output

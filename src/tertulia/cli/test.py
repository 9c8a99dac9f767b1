"""`tertulia test`."""

from pathlib import Path
from typing import Annotated

import typer

from tertulia.cli.options import ContentPath


def test(
    path: ContentPath,
    file: Annotated[
        Path | None, typer.Argument(metavar="[STORIES]", help="A YAML file. Default: stories.yaml in PATH.")
    ] = None,
) -> None:
    """Play your stories, and show the turns that go wrong."""
    from tertulia.cli.stories import describe, play, read_stories, rehearsal
    from tertulia.cli.terminal import ProgressLine, printable
    from tertulia.content.sync import check_exists
    from tertulia.core.settings import stories_file

    check_exists(path)
    stories = read_stories(file or stories_file(path))
    failed_stories = failed_turns = 0
    with rehearsal(path, ProgressLine()) as assistant:
        for story in stories:
            failures = play(story, assistant)
            failed_stories += bool(failures)
            failed_turns += len(failures)
            lines = [f"{'FAIL' if failures else 'ok  '} {story.name}", *map(describe, failures)]
            print(printable("\n".join(lines)), flush=True)
    turns = sum(len(story.turns) for story in stories)
    print(f"\nStories passed: {len(stories) - failed_stories} of {len(stories)}.", end=" ")
    print(f"Turns passed: {turns - failed_turns} of {turns}.")
    if failed_stories:
        raise typer.Exit(1)

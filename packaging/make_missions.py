"""Remake the ready missions: python packaging/make_missions.py [GAME...]

Each file of missions/<game>/ is put into a blank campaign, and ships as that mission's export.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from missions.author import Author

from cyborg_gui.core.language import LANGUAGES, speaking
from cyborg_gui.core.resources import resource
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.exchange.mission_bundle import mission_bundle
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.mission_warnings import warnings_of

_SOURCES = Path(__file__).with_name("missions")


def exports(game_id: str) -> Iterator[tuple[Path, bytes]]:
    """Each mission of a game, with the file that it ships as."""
    author = Author(game := load_game(game_id))
    for source in sorted((_SOURCES / game_id).glob("*.toml")):
        mission = author.write(source)
        for language in LANGUAGES:
            with speaking(language):
                for warning in warnings_of(author.campaign, game, mission):
                    print(f"{source.name}: {warning}", file=sys.stderr)
        bundle = mission_bundle(author.campaign, game, mission)
        yield resource(game_id, "missions", f"{source.stem}.json"), write_json(game, bundle)
    author.campaign.close()


if __name__ == "__main__":
    for id_ in sys.argv[1:] or GAMES:
        for path, content in exports(id_):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)

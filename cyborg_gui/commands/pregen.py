"""``cyborg-gui pregen``"""

import argparse
from contextlib import closing

from cyborg_gui.commands.common import add_output, any_seed, save, suffix_of, whole_number
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.text import without_stray_bytes
from cyborg_gui.engine.dice import Dice
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.games import DEFAULT_GAME, GAMES, load_game
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.new_campaign import choose_setting
from cyborg_gui.play.print_job import Job, Printed, finished
from cyborg_gui.store.campaign import Campaign

_MOST = 1000
_SUFFIXES = (".pdf", ".json")


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = _("Make random, legal characters, as PDF sheets or JSON.")
    add = parser.add_argument
    add("--game", default=DEFAULT_GAME, help=", ".join(GAMES))
    add("-n", type=whole_number(1, _MOST), help=_("how many (default: one, or one a name)"))
    add("--seed", type=any_seed, metavar="S", help=_("the same seed gives the same characters"))
    add(
        "--missions",
        type=whole_number(0, 999),
        default=0,
        metavar="N",
        help=_("missions behind each"),
    )
    add(
        "--setting",
        default="",
        help=_("for simulacres: fantasy, swashbuckling, twenties, contemporary or science_fiction"),
    )
    add("--name", action="append", default=[], help=_("a name; repeat it for the next character"))
    add_output(parser, _SUFFIXES)


def _check_setting(game: AnyGame, setting: str) -> None:
    switch = game.rules.setting_switch
    if switch is None:
        raise UserError(_("This game has no settings: leave out --setting."))
    if setting not in switch.options:
        raise UserError(_("--setting is one of: {settings}.", settings=", ".join(switch.options)))


def run(options: argparse.Namespace) -> None:
    suffix = suffix_of(options.output, _SUFFIXES)
    count = options.n or max(1, len(options.name))
    if count < len(options.name):
        raise UserError(
            _("{names} names were given for -n {count}.", names=len(options.name), count=count)
        )
    names = [without_stray_bytes(name).strip() for name in options.name]
    game = load_game(options.game)
    if options.missions > game.rules.most_missions:
        raise UserError(
            _("--missions goes from 0 to {n} in this game.", n=game.rules.most_missions)
        )
    if options.setting:
        _check_setting(game, options.setting)
    with closing(Campaign.in_memory(game.id, "")) as campaign:
        choose_setting(campaign, game, options.setting)
        characters = game.rules.roster.pregenerate(
            campaign, Dice(options.seed), count, names, options.missions
        )
        if suffix == ".json":
            save(options.output, lambda: Printed(write_json(game, Bundle(list(characters)))))
            return
        with campaign.change(lambda: "") as change:
            change.put(*characters)
        job = Job("sheets", options.paper, tuple(character.id for character in characters))
        save(options.output, lambda: finished(game.render(campaign, job)))

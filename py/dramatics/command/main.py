"""The `dramatics` command."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from io import TextIOWrapper
from pathlib import Path

from platformdirs import user_data_path

from dramatics import catalog
from dramatics.chronicle.live_table.relays import read_relays
from dramatics.command import importing as cli_import
from dramatics.command import reference, sheets, text
from dramatics.command.roll import Roller
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.site.build import build, built_for_serving
from dramatics.site.server import serve
from dramatics.solve import Solution, solve

REFUSED = 2
ALL_INTERFACES = "0.0.0.0"
PUBLIC_RELAYS = (
    "wss://relay.primal.net",
    "wss://nos.lol",
    "wss://nostr-01.yakihonne.com",
    "wss://purplerelay.com",
)


def _refuse(refusal: Refusal, *, as_json: bool) -> int:
    if as_json:
        print(json.dumps({"error": refusal.message}), flush=True)
    else:
        print(refusal.message, file=sys.stderr)
    return REFUSED


def _answer(
    typed: str, solver: Callable[[str], Solution], record: Callable[[Solution], Record] | None
) -> int:
    """One link or command, or for `-` one a line. With no `record`, the answer is in words."""
    lines: Iterable[str] = [typed]
    if typed == "-":
        decoded = (line.decode("utf-8-sig", errors="replace") for line in sys.stdin.buffer)
        lines = filter(str.strip, decoded)
    status, gap = 0, ""
    for line in lines:
        try:
            solution = solver(line)
        except Refusal as refusal:
            status = _refuse(refusal, as_json=bool(record))
            continue
        print(json.dumps(record(solution)) if record else gap + text.answer(solution), flush=True)
        gap = "\n"
    return status


def _calc(args: argparse.Namespace) -> int:
    return _answer(args.link, solve, text.answer_record if args.json else None)


def _roll(args: argparse.Namespace) -> int:
    typed = " ".join(args.what)
    if typed == args.character == "-":
        raise Refusal("Standard input can hold the rolls or the character, but not both.")
    return _answer(typed, Roller(args.character).roll, text.roll_record if args.json else None)


def _list(args: argparse.Namespace) -> int:
    calculators = catalog.with_plans()
    print(reference.markdown(calculators) if args.markdown else reference.listing(calculators))
    return 0


def _build(args: argparse.Namespace) -> int:
    build(args.out, args.url, read_relays(" ".join(args.relay or PUBLIC_RELAYS)))
    print(f"Built the site in {args.out}")
    return 0


def _serve(args: argparse.Namespace) -> int:
    from dramatics.site.relay import running_relay  # noqa: PLC0415 - slow, and only for this

    site = built_for_serving()
    with running_relay(user_data_path("dramatics") / "relay") as relay_port:
        serve(site, args.host, args.port, relay_port)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dramatics", description="Exact odds for the dramatic systems of Vampire and Nova."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser(
        "serve", help="build the site if needed, and serve it with a relay for live tables"
    )
    command.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    command.add_argument(
        "--host",
        nargs="?",
        const=ALL_INTERFACES,
        default="127.0.0.1",
        help="open it to phones on this network, or give an address to listen on",
    )
    command.set_defaults(run=_serve)

    command = commands.add_parser("build", help="write the static site")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.add_argument("--url", default="", help="where it will be hosted, for link previews")
    command.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="a relay to offer for live tables, in place of four public ones; may be repeated",
    )
    command.set_defaults(run=_build)

    command = commands.add_parser("calc", help="answer a link")
    command.add_argument("link", help="such as 'vampire/jumping?strength=3'; - reads one a line")
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=_calc)

    command = commands.add_parser("roll", help="throw the dice for a link or a quick roll")
    command.add_argument(
        "what",
        nargs="+",
        metavar="LINK-OR-COMMAND",
        help="such as 'vampire/jumping?gap=12' or '7 6 wp'; - reads one a line",
    )
    command.add_argument(
        "--character", metavar="FILE", help="a sheet, of any kind that import reads"
    )
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=_roll)

    command = commands.add_parser("list", help="list the calculators and their inputs")
    command.add_argument("--markdown", action="store_true", help="as in docs/inputs.md")
    command.set_defaults(run=_list)

    command = commands.add_parser("import", help="read character sheets: text, JSON or PDF")
    command.add_argument("file", help="- reads standard input")
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=cli_import.run)

    command = commands.add_parser("sheets", help="print the characters in the app’s exports")
    command.add_argument("files", nargs="+", metavar="FILE", help="restored in the order given")
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=sheets.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may have no minus sign or dot
    try:
        return int(args.run(args))
    except Refusal as refusal:
        return _refuse(refusal, as_json=getattr(args, "json", False))
    except BrokenPipeError:  # piped into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _refuse(Refusal(str(error)), as_json=False)
    except KeyboardInterrupt:
        return 130

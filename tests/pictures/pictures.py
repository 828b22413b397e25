"""Turns the frames of `grapnel sim --ansi` into pictures. It needs Pillow and DejaVu Sans Mono.

    pictures.py GRAPNEL sheet OUT.png [--screen COLSxROWS] [SIM-OPTION]...
    pictures.py GRAPNEL generated OUT.png [--screen COLSxROWS] [SIM-OPTION]...
    pictures.py GRAPNEL readme OUT.gif
"""

import argparse
import functools
import pathlib
import re
import subprocess
import tempfile
from typing import Iterator, NamedTuple

from PIL import Image, ImageDraw, ImageFont

Rgb = tuple[int, int, int]

MAPS = pathlib.Path(__file__).resolve().parents[2] / "maps"
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 8, 16, 13
SHEET_COLUMNS, GAP = 4, 6
GENERATED_LEVELS, DIFFICULTIES = 30, 5
README_TICKS = range(20, 260, 3)
TICK_MS = 1000 / 60
NAMED = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
).split()


class Pen(NamedTuple):
    fore: Rgb = (229, 229, 229)
    back: Rgb = (0, 0, 0)
    bold: bool = False
    reverse: bool = False


def numbered(number: int) -> Rgb:
    """One of the 256 colours, as xterm shows it."""
    if number < 16:
        red, green, blue = bytes.fromhex(NAMED[number])
    elif number >= 232:
        red = green = blue = 8 + 10 * (number - 232)
    else:
        steps = ((number - 16) // 36, (number - 16) // 6 % 6, (number - 16) % 6)
        red, green, blue = (step and 55 + 40 * step for step in steps)
    return red, green, blue


def colour_of(code: int, codes: Iterator[int]) -> tuple[int, int, int]:
    if code in (39, 49):
        return Pen().fore if code == 39 else Pen().back
    if code not in (38, 48):
        return numbered(code % 10 + 8 * (code >= 90))
    return numbered(next(codes)) if next(codes) == 5 else (next(codes), next(codes), next(codes))


def changed(pen: Pen, codes: Iterator[int]) -> Pen:
    for code in codes:
        if code == 0:
            pen = Pen()
        elif code in (1, 7):
            pen = pen._replace(bold=True) if code == 1 else pen._replace(reverse=True)
        elif code // 10 in (3, 9):
            pen = pen._replace(fore=colour_of(code, codes))
        else:
            pen = pen._replace(back=colour_of(code, codes))
    return pen


@functools.cache
def glyph_mask(glyph: str, bold: bool) -> Image.Image:
    mask = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    draw = ImageDraw.Draw(mask)
    if glyph == "\N{LOWER HALF BLOCK}":  # Terminals draw this themselves, to fill the cell.
        draw.rectangle((0, CELL_HEIGHT // 2, CELL_WIDTH, CELL_HEIGHT), fill=255)
    elif "\u2800" <= glyph <= "\u28ff":  # The font has no braille.
        for bit, (x, y) in enumerate(zip((0, 0, 0, 4, 4, 4, 0, 4), (0, 4, 8, 0, 4, 8, 12, 12))):
            if ord(glyph) >> bit & 1:
                draw.rectangle((x + 1, y + 1, x + 2, y + 2), fill=255)
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", FONT_SIZE)
        draw.text((0, 0), glyph, font=font, fill=255)
    return mask


def picture_of(frame: str) -> Image.Image:
    lines = frame.splitlines()
    cols = max(len(re.sub(r"\x1b\[[\d;]*m", "", line)) for line in lines)
    picture = Image.new("RGB", (cols * CELL_WIDTH, len(lines) * CELL_HEIGHT))
    pen = Pen()
    for row, line in enumerate(lines):
        left, top = 0, row * CELL_HEIGHT
        for codes, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not glyph:
                pen = changed(pen, (int(code or 0) for code in codes.split(";")))
                continue
            fore, back = (pen.back, pen.fore) if pen.reverse else (pen.fore, pen.back)
            box = (left, top, left + CELL_WIDTH, top + CELL_HEIGHT)
            picture.paste(back, box)
            picture.paste(fore, box, glyph_mask(glyph, pen.bold))
            left += CELL_WIDTH
    return picture


def frame_of(grapnel: str, route: pathlib.Path, tick: int, options: list[str]) -> Image.Image:
    """The screen at that tick of a level's route."""
    command = [grapnel, "sim", str(route.with_suffix(".map")), f"--input={route}"]
    command += [f"--ticks={tick}", "--ansi", *options]
    return picture_of(subprocess.check_output(command, encoding="utf-8"))


def telling_tick(grapnel: str, route: pathlib.Path) -> int:
    """Part of the way into a swing near the middle of a route; or else its very middle."""
    command = [grapnel, "sim", str(route.with_suffix(".map")), f"--input={route}"]
    trace = subprocess.check_output(command, text=True)
    states = [row.split("\t")[-1] for row in trace.splitlines()]
    swings = [at for at in range(8, len(states)) if set(states[at - 8:at + 2]) == {"swing"}]
    return min(swings, key=lambda tick: abs(tick - len(states) // 2), default=len(states) // 2)


def sheet_of(pictures: list[Image.Image], columns: int) -> Image.Image:
    width, height = pictures[0].width + GAP, pictures[0].height + GAP
    sheet = Image.new("RGB", (columns * width, -(-len(pictures) // columns) * height), "#303030")
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (place % columns * width, place // columns * height))
    return sheet


def write_sheet(grapnel: str, out: str, routes: list[pathlib.Path], options: list[str]) -> None:
    options = ["--screen=80x24", *options]
    frames = [frame_of(grapnel, route, telling_tick(grapnel, route), options) for route in routes]
    sheet_of(frames, SHEET_COLUMNS).save(out)


def generated_route(grapnel: str, folder: pathlib.Path, seed: int) -> pathlib.Path:
    """Writes a generated map into the folder, with a route beside it."""
    level, route = folder / f"{seed}.map", folder / f"{seed}.route"
    command = [grapnel, "generate", f"--seed={seed}", f"--difficulty={seed % DIFFICULTIES + 1}"]
    level.write_bytes(subprocess.check_output(command))
    route.write_bytes(subprocess.check_output([grapnel, "solve", "--human", str(level)]))
    return route


def write_readme_picture(grapnel: str, out: str) -> None:
    """Four seconds of a level's route. One palette for all the frames keeps the file small."""
    route = next(MAPS.glob("*/*-daisy-chain.route"))
    frames = [frame_of(grapnel, route, t, ["--screen=112x32", "--zoom=2"]) for t in README_TICKS]
    palette = sheet_of(frames[::12], 3).quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(out, save_all=True, append_images=rest, loop=0, duration=README_TICKS.step * TICK_MS)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("grapnel")
    parser.add_argument("kind", choices=["sheet", "generated", "readme"])
    parser.add_argument("out")
    arguments, options = parser.parse_known_args()
    if arguments.kind == "sheet":
        write_sheet(arguments.grapnel, arguments.out, sorted(MAPS.glob("*/*.route")), options)
    elif arguments.kind == "generated":
        with tempfile.TemporaryDirectory() as folder:
            routes = [
                generated_route(arguments.grapnel, pathlib.Path(folder), seed)
                for seed in range(GENERATED_LEVELS)
            ]
            write_sheet(arguments.grapnel, arguments.out, routes, options)
    else:
        write_readme_picture(arguments.grapnel, arguments.out)


if __name__ == "__main__":
    main()

"""Reading pictures back: decoded files, and the text and ink on a frame."""

import io
import itertools
import re
import subprocess
from fractions import Fraction

import imageio_ffmpeg
import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextToPath
from PIL import Image, ImageSequence

from perceptron_anim.canvas import Box, Fill, Text

_OUTLINES = TextToPath()
_WIDTHS = {}


def rgb(pixels):
    return pixels[..., None].view(np.uint8)[..., :3].copy()


def levels(colour):
    return np.round(np.array(colour[:3]) * 255)


def gif_frames(path):
    """Each frame, and its delay in milliseconds."""
    with Image.open(path) as gif:
        for frame in ImageSequence.Iterator(gif):
            yield np.asarray(frame.convert("RGB")), frame.info["duration"]


def mp4_facts(path):
    """What ffmpeg says of the file."""
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-i", f"file:{path}"]
    return subprocess.run(command, capture_output=True, text=True).stderr


def mp4_frames(path, fps=None, luma=False):
    """Every frame in the file, as RGB or as its Y plane. With `fps`, what shows at each tick."""
    width, height = map(int, re.search(r", (\d+)x(\d+)", mp4_facts(path)).groups())
    filters = [f"fps={fps}" if fps else "null", "extractplanes=y" if luma else "format=rgb24"]
    output = ["-fps_mode", "passthrough", "-vf", ",".join(filters), "-f", "rawvideo", "-"]
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-i", f"file:{path}", *output]
    decoded = subprocess.run(command, capture_output=True, check=True).stdout
    return np.frombuffer(decoded, np.uint8).reshape(-1, height, width, 1 if luma else 3)


def picture_of(slide):
    """Its still, or its video's poster."""
    (link,) = slide.element.xpath(".//p:pic//a:blip/@r:embed")
    return np.asarray(Image.open(io.BytesIO(slide.part.related_part(link).blob)).convert("RGB"))


def texts(scene, moment):
    """The visible text of a moment, each with the box that clips it."""
    return [
        (shape, clip)
        for shapes, clip in scene.layers(moment)
        for shape in shapes
        if isinstance(shape, Text) and shape.text.strip() and shape.colour[3] > 0
    ]


def words(scene, moment):
    return [" ".join(shape.text.split()) for shape, _ in texts(scene, moment)]


def last_words(animation):
    stop = animation.clip.stops[-1]
    return " ".join(words(stop.scene, stop.moment))


def sampled_moments(clip, most=400):
    """The end of every beat, and moments part of the way through movements."""
    moving = [
        (scene, moment)
        for scene, moment, _ in clip.moments()
        if min(moment.progress, moment.entrance) < 1
    ]
    still = [(scene, beat.moment) for scene, beat, _ in clip.beats]
    return still + moving[:: len(moving) // most + 1]


def ink_box(shape, look):
    """Measured from the glyphs' outlines, not from the widths that the layout used."""
    stretches = tuple(look.pen.typeface.stretches(shape.text, shape.bold, shape.code))
    if stretches not in _WIDTHS:
        text, path, start, size = stretches[-1]
        font = FontProperties(fname=path, size=100 * size)
        _WIDTHS[stretches] = (
            start + _OUTLINES.get_text_width_height_descent(text, font, False)[0] / 100
        )
    width, (x, y) = _WIDTHS[stretches] * shape.size, shape.origin
    if shape.sideways:
        return Box(x - 0.76 * shape.size, y - width, x + 0.21 * shape.size, y)
    return Box(x, y - 0.76 * shape.size, x + width, y + 0.21 * shape.size)


def text_faults(clip, most=40):
    """Text that is too small, cut off, or overlapping; and panels that overlap."""
    faults, frame = set(), clip.look.frame
    for scene in {scene for scene, _, _ in clip.beats}:
        boxes = [panel.box for panel in scene.panels if panel.box.width]
        faults |= {
            f"panels {a} {b}" for a, b in itertools.combinations(boxes, 2) if a.gap_to(b) < -0.01
        }
    for scene, moment in sampled_moments(clip, most):
        shown = [(shape, ink_box(shape, clip.look), box) for shape, box in texts(scene, moment)]
        for shape, ink, box in shown:
            if shape.size < 0.025 * frame.height:
                faults.add(f"small: {shape.text}")
            if min(ink.depth_in(frame), ink.depth_in(box or frame)) < -0.6:
                faults.add(f"cut off: {shape.text}")
        inks = np.array([ink for _, ink, _ in shown])
        apart = (inks[:, None, :2] > inks[None, :, 2:] - 0.6).any(axis=2)
        for a, b in np.argwhere(np.triu(~(apart | apart.T), 1)):
            faults.add(f"overlap: {shown[a][0].text} | {shown[b][0].text}")
    return sorted(faults)


def number(text):
    """The exact value of arithmetic as shown on screen."""
    powers = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
    text = re.sub(r"×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)", lambda m: "e" + m[1].translate(powers), text)
    text = " ".join(text.split()).replace("−", "-").replace("×", "*")
    assert re.fullmatch(r"[-+*() \d.e]+", text), text
    return eval(re.sub(r"[\d.]+(e-?\d+)?", r"F('\g<0>')", text), {"F": Fraction})


def plots_of(scene):
    """The panels that are shaded in two colours, from the left."""
    return [p for p in scene.panels if any(isinstance(s, Fill) for s in p.backdrop)]


def plot_of(scene):
    return plots_of(scene)[0]


def screen_to_data(plot, second=False):
    """From tick labels alone, as a viewer reads them: below and left, or above and right."""
    box = plot.box
    ticks = [s for s in plot.backdrop if isinstance(s, Text) and re.fullmatch(r"−?[\d.]+", s.text)]
    if second:
        across = [t for t in ticks if t.box.bottom < box.top]
        up = [t for t in ticks if t.box.left > box.right]
    else:
        across = [t for t in ticks if t.box.top > box.bottom]
        up = [t for t in ticks if t.box.right < box.left and t not in across]
    scales = [(t.box.x, t.text) for t in across], [(t.box.y, t.text) for t in up]
    return [
        np.poly1d(np.polyfit([at for at, _ in s], [float(number(text)) for _, text in s], 1))
        for s in scales
    ]


def equation_of(text):
    """w₁, w₂ and b, from an equation as shown."""
    text = text.removeprefix("rounded: ").removesuffix(" = 0")
    b, *ends = (
        number(text.replace(" x₁", f"×{x}").replace(" x₂", f"×{y}"))
        for x, y in [(0, 0), (1, 0), (0, 1)]
    )
    return [float(value) for value in (ends[0] - b, ends[1] - b, b)]

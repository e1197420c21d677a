"""A PowerPoint deck: each click plays one beat and rests on its end; last, the whole clip."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn

from ..canvas import Clip, Frame, Look, Notes, Stop
from .h264 import encoder, ffmpeg
from .png import encoded
from .source import Source

_LONG_SIDE = 12_192_000  # the width of a 16:9 slide, in PowerPoint's units
_SHORTEST_SIDE = 914_400
_TITLE_ONLY = 5
_P14 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS = f"""<p:ext xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
    uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}"><p14:sectionLst xmlns:p14="{_P14}"/></p:ext>"""


@contextmanager
def recorder(path: Path, source: Source) -> Iterator[Callable[[Frame], None]]:
    clip = source.clip
    # Every beat starts on a key frame, so one encoding can be cut up without another.
    cuts = [stop.tick + 1 for stop in clip.stops[:-1]]
    times = ",".join(f"{(cut - 0.25) / clip.fps:.6f}" for cut in cuts)
    key_frames = ["-force_key_frames", times] if cuts else []
    with TemporaryDirectory() as name:
        whole = Path(name, "whole.mp4")
        with encoder(whole, clip, ["-bf", "0", *key_frames]) as add:
            yield add
        videos = [None, *_pieces(whole, cuts)]  # the first slide is a still
        for section in clip.sections:
            videos[section.stops.start] = None
        deck = _new_deck(clip)
        for stop, pixels, video in zip(clip.stops, clip.stills(clip.stops), videos, strict=True):
            poster = encoded(pixels)
            _add_slide(deck, stop.look, _notes(stop), poster, video)
        say = clip.look.say
        title = say("notes.whole_title", title=clip.title or say("title.untitled"))
        _add_slide(deck, stop.look, Notes(title, [say("notes.whole")]), poster, whole)
        _list_notes_master(deck)
        if clip.sections:
            _list_sections(deck, clip)
        with path.open("wb") as file:
            deck.save(file)


def _notes(stop: Stop) -> Notes:
    """With all that the picture says."""
    title, lines = stop.notes
    shown = ["\t".join(row) for passage in stop.transcript for row in passage.rows]
    heading = [stop.look.say("player.in_picture")] if shown else []
    return Notes(title, [*lines, *heading, *shown])


def _pieces(whole: Path, cuts: Sequence[int]) -> list[Path]:
    """A video for each cut, from that frame up to the next cut."""
    if not cuts:
        return []
    cutting = ["-c", "copy", "-f", "segment", "-segment_frames", ",".join(map(str, cuts))]
    options = ["-reset_timestamps", "1", "-segment_format_options", "movflags=+faststart"]
    folder = str(whole.parent).replace("%", "%%")
    with ffmpeg(["-i", f"file:{whole}", *cutting, *options, f"file:{folder}/%d.mp4"]):
        pass
    return [whole.with_name(f"{number}.mp4") for number in range(1, len(cuts) + 1)]


def _new_deck(clip: Clip) -> Any:
    deck: Any = Presentation()
    sides = (max(_SHORTEST_SIDE, side * _LONG_SIDE // max(clip.size)) for side in clip.size)
    width, height = sides
    stretch = width / deck.slide_width, height / deck.slide_height
    deck.slide_width, deck.slide_height = width, height
    del deck.element.sldSz.attrib["type"]  # the template says 4:3
    for template in (deck.slide_master, *deck.slide_layouts):
        for frame in template.element.xpath(".//p:sp//a:xfrm"):
            for part, names in zip(frame, (("x", "y"), ("cx", "cy")), strict=True):
                for name, factor in zip(names, stretch, strict=True):
                    part.set(name, str(round(int(part.get(name)) * factor)))
    about = deck.core_properties
    about.title, about.author, about.last_modified_by, about.comments = clip.title[:255], "", "", ""
    return deck


def _add_slide(deck: Any, look: Look, notes: Notes, poster: bytes, video: Path | None) -> None:
    slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
    slide.background.fill.solid()
    paper = RGBColor(*(round(255 * part) for part in look.theme.paper[:3]))
    slide.background.fill.fore_color.rgb = paper
    slide.shapes.title.text = notes.title  # behind the picture, for the outline and screen readers
    slide.notes_slide.notes_text_frame.text = "\n".join(notes.lines)
    across, down = look.options.size
    width = min(deck.slide_width, deck.slide_height * across // down)
    place = 0, 0, width, width * down // across
    if video:
        shape = slide.shapes.add_movie(str(video), *place, io.BytesIO(poster), "video/mp4")
        for condition in slide.element.xpath(".//p:video//p:cond"):
            condition.set("delay", "0")  # play when the slide opens
        _let_clicks_advance(slide, place, look.say("notes.click"))
    else:
        shape = slide.shapes.add_picture(io.BytesIO(poster), *place)
    say = look.say
    shape.name = say("notes.picture")
    (properties,) = shape.element.xpath(".//p:cNvPr")
    clauses = (
        line.rstrip(say("language.full_stop") + ":：") for line in [notes.title, *notes.lines]
    )
    properties.set("descr", say("list.semicolon").join(clauses))
    for page in (slide, slide.notes_slide):  # for spelling checks, screen readers and fonts
        for text in page.element.xpath(".//a:r"):
            text.get_or_add_rPr().set("lang", say.language)


def _let_clicks_advance(slide: Any, place: tuple[int, int, int, int], name: str) -> None:
    """A click on a video would pause it, so a clear sheet lies over it."""
    sheet = slide.shapes.add_shape(MSO_SHAPE.RECTANGLE, *place)
    sheet.name, sheet.shadow.inherit = name, False
    sheet.line.fill.background()
    sheet.fill.solid()
    sheet.fill.fore_color.rgb = RGBColor(255, 255, 255)
    (colour,) = sheet.element.xpath("./p:spPr/a:solidFill/a:srgbClr")
    colour.append(colour.makeelement(qn("a:alpha"), val="0"))


def _list_notes_master(deck: Any) -> None:
    """python-pptx leaves this out, and Keynote then refuses a deck with notes."""
    link = deck.part.relate_to(deck.part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
    masters = deck.element.makeelement(qn("p:notesMasterIdLst"))
    masters.append(masters.makeelement(qn("p:notesMasterId"), {qn("r:id"): link}))
    deck.element.sldMasterIdLst.addnext(masters)


def _list_sections(deck: Any, clip: Clip) -> None:
    """Every slide must be in one, so the whole clip has its own."""
    slides = [slide.slide_id for slide in deck.slides]
    sections = [(each.name, [slides[k] for k in each.stops]) for each in clip.sections]
    sections.append((clip.look.say("notes.whole_section"), slides[-1:]))

    def add(parent: Any, tag: str, **attributes: str) -> Any:
        parent.append(parent.makeelement(f"{{{_P14}}}{tag}", attributes))
        return parent[-1]

    extension = parse_xml(_SECTIONS)
    for number, (name, members) in enumerate(sections, 1):
        guid = str(UUID(int=number, version=4)).upper()
        listed = add(add(extension[0], "section", name=name, id=f"{{{guid}}}"), "sldIdLst")
        for slide in members:
            add(listed, "sldId", id=str(slide))
    if deck.element.find(qn("p:extLst")) is None:
        deck.element.append(deck.element.makeelement(qn("p:extLst")))
    deck.element.find(qn("p:extLst")).insert(0, extension)

"""Slides and their media as a PowerPoint file."""

import io
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any
from uuid import UUID

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn

from ...canvas import Clip
from .media import Media

_LONG_SIDE = 12_192_000  # the width of a 16:9 slide, in PowerPoint's units
_SHORTEST_SIDE = 914_400
_TITLE_ONLY = 5
_P14 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS = f"""<p:ext xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
    uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}"><p14:sectionLst xmlns:p14="{_P14}"/></p:ext>"""


def presentation(clip: Clip, media: Sequence[Media]) -> Any:
    deck = _new_deck(clip)
    for each in media:
        _add_slide(deck, each, clip.fps)
    _list_notes_master(deck)
    if clip.sections:
        _list_sections(deck, clip, [each.slide.section for each in media])
    return deck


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


def _add_slide(deck: Any, media: Media, fps: int) -> None:
    look, notes, picture = media.slide.look, media.slide.notes, io.BytesIO(media.picture)
    slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
    slide.background.fill.solid()
    paper = RGBColor(*(round(255 * part) for part in look.theme.paper[:3]))
    slide.background.fill.fore_color.rgb = paper
    slide.shapes.title.text = notes.title  # behind the picture, for the outline and screen readers
    slide.notes_slide.notes_text_frame.text = "\n".join(notes.lines)
    across, down = look.options.size
    width = min(deck.slide_width, deck.slide_height * across // down)
    place = 0, 0, width, width * down // across
    if media.slide.is_video:
        shape = slide.shapes.add_movie(str(media.video), *place, picture, "video/mp4")
        _play_on_opening(slide, shape, len(media.slide.ticks) / fps)
        _let_clicks_advance(slide, place, look.say("notes.click"))
    else:
        shape = slide.shapes.add_picture(picture, *place)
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


def _play_on_opening(slide: Any, video: Any, seconds: float) -> None:
    template = Template(Path(__file__).with_name("autoplay.xml").read_text(encoding="utf-8"))
    timing = template.substitute(video=video.shape_id, milliseconds=round(1000 * seconds))
    slide.element.replace(slide.element.find(qn("p:timing")), parse_xml(timing))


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


def _list_sections(deck: Any, clip: Clip, of_slides: Sequence[int]) -> None:
    """Every slide must be in one, so the whole clip has its own."""
    names = [*(section.name for section in clip.sections), clip.look.say("notes.whole_section")]
    sections = [(name, list[int]()) for name in names]
    for slide, section in zip(deck.slides, of_slides, strict=True):
        sections[section][1].append(slide.slide_id)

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

"""The space of a run: its data, its plane at each moment, and notes on what cannot be seen."""

from collections.abc import Sequence
from functools import cache, cached_property

from ...canvas import SMALLEST, Box, Layer, Look, Panel, Shape, Stroke, Text, fade, faded, stage
from ...learning import Run
from ...story.keyframes import KeptPlayhead, Keyframe, Playhead, Transition
from ...story.moments import Beat, Moment, Part, Phase, Shot
from ...words import Notation
from ..hyperplanes import Hyperplanes
from ..plane.tags import Placed, Tag
from ..run_picture import RunPicture, sampled_updates
from ..tracking import Timeline
from . import solids
from .camera import watching
from .cuboid import Cuboid, Polygon
from .poses import Pose, Poses
from .scales import Scales
from .signposts import Signposts
from .space import Space, SpaceState
from .surface import Surface


class RunSpace(RunPicture):
    projection: Hyperplanes

    def __init__(
        self, box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()
    ) -> None:
        """Runs `beside` each other are watched from the same place."""
        super().__init__(notation, look)
        runs, data = beside or [self.run], self.run.data
        sets, self._box, planes = [run.data for run in runs], box, []
        for run in runs:
            cuboid = Cuboid.around(run.data, sets, look.options, box)
            hyperplanes, playhead = (
                Hyperplanes(run, cuboid.centre, cuboid.units, cuboid.reach),
                Playhead(run),
            )
            planes += [hyperplanes.boundary(playhead.keyframe(k)) for k in sampled_updates(run)]
            if run is self.run:
                self._cuboid, self.projection = cuboid, hyperplanes
        if self.run.kept:
            cuboid = self._cuboid
            own = Hyperplanes(self.run, cuboid.centre, cuboid.units, cuboid.reach)
            self.kept = Timeline(own, KeptPlayhead(self.run))
        last = self.projection.boundary(self.playhead.keyframe(self.run.updates))
        self._surface = Surface(data.lift, self._cuboid, last) if data.lift else None
        has_curve = bool(self._surface and self._surface.curve is not None)
        self._poses = Poses(watching(planes, bool(data.lift)), last, bool(data.lift), has_curve)
        is_a_loop = look.options.is_even and not data.lift  # it starts at once
        self.shots = [shot for shot in self._poses.shots if shot > Shot.RUN or not is_a_loop]
        self._scales = Scales(box, self._cuboid, notation, look)
        self._space = Space(self._cuboid, self._scales, self.projection, self._surface, look)
        self._notes = cache(self._notes_of)
        self._signposts = Signposts(box, self._space, self._poses, self._notes, look)

    @property
    def shows_coordinates(self) -> bool:
        return self._scales.room.width > 380

    def panel(self, beats: Sequence[Beat]) -> Panel:
        keyframes, is_tie_wrong = self.playhead.keyframes(beats), self.run.decision.tie == "mistake"
        unnamed = {each for each in keyframes if is_tie_wrong and self._all_tie(each)}
        self._signposts.place(keyframes, self.shots, self._region_words(), unnamed)
        panel = Panel(self._box, self._state, self._draw)
        return panel.with_overlay(self._kept_plane(self.kept)) if self.kept else panel

    def _kept_plane(self, kept: Timeline) -> Layer:
        """The outline of the pocket's plane or of the mean. After a lift it comes down too."""
        green, cuboid = faded(self.look.theme.good, 0.75), self._cuboid
        last = kept.projection.boundary(kept.playhead.after(self.run.steps))
        curve = Surface(self.run.data.lift, cuboid, last).curve if self._surface else None

        def draw(state: tuple[Transition, Pose, float]) -> list[Shape]:
            (transition, pose, drawn), shapes = state, list[Shape]()
            lens = self._space.lens(pose.camera)
            for plane, opacity in kept.projection.with_opacities(transition):
                outline = solids.outlined([cuboid.section(plane)], green, 5, lens)
                shapes += fade(outline, opacity * drawn * pose.plane**3)
            if curve is not None:
                on_the_floor = lens.place(self._space.lowered(curve, 0))
                shapes += fade([Stroke(on_the_floor, green, 5)], pose.floor**3)
            return shapes

        return Layer(
            lambda m: (kept.playhead.transition(m), self._poses.at(m), m.built(Part.LINE)), draw
        )

    def _state(self, moment: Moment) -> SpaceState:
        pose, shot = self._poses.at(moment), moment.shot
        is_moving = pose != self._poses.after(shot)
        has_ended = moment.phase == Phase.END
        return SpaceState(
            self.playhead.transition(moment),
            pose,
            (shot - 1, shot, moment.progress) if is_moving else (shot, shot, 1.0),
            self._ring(moment),
            self._swept(moment),
            moment.built(Part.LINE),
            moment.built(Part.REGIONS),
            (moment.entrance if shot == Shot.RUN else 1) if has_ended else 0,
        )

    def _draw(self, state: SpaceState) -> list[Shape]:
        lens, words, taken = self._space.lens(state.pose.camera), list[Shape](), list[Box]()
        wrong = self.projection.wrong(state.transition) & (state.paint > 0.5)
        shot = state.shots[1 if state.shots[2] >= 0.5 else 0]
        for note in self._notes(state.transition.nearer, shot, bool(state.ending)):
            words += note.tag.draw(note.centre, self.look, state.paint)
            taken.append(note.box)
        labels = self._signposts.scale_labels(lens, stage(state.pose.risen, 0, 0.3), tuple(taken))
        taken += [text.box for text in labels]
        tags = self._signposts.regions(state, taken)
        ring = self._signposts.ring(state.ring, state, wrong, taken) if state.ring else []
        pointer, name = self._signposts.arrow(state, taken)
        figures = self._space.figures(state, wrong, pointer)
        return [
            *self._space.ground(state),
            *self._best(state),
            *(shape for shape in tags if not isinstance(shape, Text)),
            *figures,
            *(shape for shape in tags if isinstance(shape, Text)),
            *labels,
            *name,
            *words,
            *ring,
        ]

    def _notes_of(self, keyframe: Keyframe, shot: int, has_ended: bool = True) -> list[Placed]:
        """In the top left corner, one under another."""
        say, theme, plane = self.look.say, self.look.theme, self.projection.boundary(keyframe)
        unseen = len(self.projection.points) - len(self._space.inside)
        texts = [(say("plane.unseen", count=unseen), theme.ink)] if unseen else []
        if not plane.exists:
            texts = [(self._no_weights(keyframe), theme.ink)]
        elif not plane.in_view:
            texts = [(say("space.out_of_view"), theme.ink)]
        if has_ended and shot >= Shot.RUN and keyframe.updates == self.run.updates:
            texts.append((self._best_words(is_drawn=shot == Shot.RUN), theme.good))
        notes, top = [], self._box.top + 2
        for text, ink in (each for each in texts if each[0]):
            rows = self.look.pen.wrap(text, self._box.width - 24, SMALLEST)
            tag = Tag.of(rows, SMALLEST, self.look, ink, theme.paper, bold=False)
            notes.append(Placed(tag, (self._box.left + 2 + tag.width / 2, top + tag.height / 2)))
            top += tag.height
        return notes

    def _best_words(self, is_drawn: bool) -> str:
        if is_drawn and self._best_section:
            count = int(self.run.misclassified[self.run.best_update])
            return self.look.say("plane.best", count=count, shape=self.notation.shape)
        return self._best_count()

    @cached_property
    def _best_section(self) -> Polygon:
        """Of the best plane that a run met, if it ended on a worse one."""
        run = self.run
        if not self._has_best or run.misclassified[run.best_update] == run.misclassified[-1]:
            return []
        return self._cuboid.section(
            self.projection.boundary(self.playhead.keyframe(run.best_update))
        )

    def _best(self, state: SpaceState) -> list[Shape]:
        before, shot, progress = state.shots
        opacity = (
            state.ending
            if shot == Shot.RUN
            else 1 - stage(progress, 0, 0.5)
            if before == Shot.RUN
            else 0
        )
        lens = self._space.lens(state.pose.camera)
        return fade(
            solids.outlined([self._best_section], self.look.theme.good, 3, lens, True), opacity
        )

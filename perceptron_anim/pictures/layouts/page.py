"""A page for runs: it adds the counters and the scaling, and directs the beats."""

from collections.abc import Sequence
from functools import partial

from ...canvas import Look, Notes, Page, Panel, Scene
from ...learning import Run
from ...story.commentary import Commentary
from ...story.director import Director
from ...story.moments import Beat, Moment, Narrator
from ...story.paces import Pace
from ...story.shots import with_shots
from ...words import Notation, scaling
from ..readouts.counters import Counters
from ..tracking import Timeline


class RunPage(Page):
    def __init__(
        self,
        look: Look,
        title: str,
        runs: Sequence[Run],
        seconds: float,
        narrator: Narrator | None,
        run_names: Sequence[str],
        builds: bool = False,
        slow_until: int = 0,
    ) -> None:
        self._slow_until = slow_until
        self._builds, self.is_narrated = builds, bool(narrator)
        self._plots: Sequence[object] = ()
        self.runs, self.run_names, self._seconds, self._narrator = (
            runs,
            run_names,
            seconds,
            narrator,
        )
        self.notations = notations = [Notation(run, look.options) for run in runs]
        shared = [
            fact for fact in notations[0].settings if all(fact in n.settings for n in notations)
        ]
        super().__init__(look, title, bool(narrator), partial(Counters, runs, shared, look))
        statement = scaling.statement(notations, run_names)
        if statement:
            self.add_subheading(statement, most_lines=2 if len(runs) == 1 else 4)

    def spend(self, seconds: float) -> None:
        """On something that comes before the runs."""
        self._seconds = max(self._seconds - seconds, self._seconds / 3)

    def direct(
        self, pace: Pace, planes: Sequence[Timeline] = (), can_build: bool = False
    ) -> list[Beat]:
        """Beats for the runs, timed by what the eye sees in these planes."""
        self._plots = planes
        director = Director(
            self.runs,
            self.look.options,
            pace,
            lambda moment: max((plane.travel(moment) for plane in planes), default=0.5),
            lambda step: all(plane.in_view(step) for plane in planes),
            self._slow_until,
        )
        direct = partial(director.beats, narrator=self._narrator, builds=self._builds and can_build)
        shots = {shot for plane in planes for shot in plane.shots}
        return with_shots(direct, shots, self._seconds, self._narrator)

    def scene(self, panels: Sequence[Panel], beats: Sequence[Beat]) -> Scene:
        commentaries, say = list(map(Commentary, self.notations)), self.look.say

        def notes(moment: Moment, before: Moment | None) -> Notes:
            told = [commentary.notes(moment, before) for commentary in commentaries]
            lines = [moment.caption] if moment.caption else []
            if len(told) == 1:
                return Notes(told[0][0], lines + told[0][1])
            for name, (title, own) in zip(self.run_names, told, strict=True):
                lines.append(say.sentences(say.ended(name), say.ended(title), "  ".join(own)))
            return Notes(self.look.say("notes.together", title=self.title, step=moment.step), lines)

        def verdict(moment: Moment) -> str:
            if len(commentaries) == 1:
                return commentaries[0].subtitle(moment)
            named = zip(self.run_names, commentaries, strict=True)
            told = (say("subtitles.run", run=name, state=c.heading(moment)) for name, c in named)
            return say("list.semicolon").join(told)

        return Scene([*self.panels, *panels], beats, notes, verdict, self._plots)

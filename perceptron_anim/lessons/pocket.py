"""On overlapping classes the line never settles. Keep the best so far, or the mean."""

from ..learning import Run
from . import Brief, Moment, Narrator, Phase, Story, one_after_another, run_story

# A good start, which the first updates spoil.
OWN = {"data_seed": 5, "seed": 14, "init": (0.2, 0.2, -0.1)}
EARLY = 12  # updates; a later one keeps the caption that stands


def storyboard(brief: Brief) -> Story:
    say, own_data = brief.say, {} if brief.has("data") else OWN
    pocket = brief.train("overlap", {"learner": "pocket"}, max_steps=400, **own_data)
    brief.keep_to_the_plane(pocket)
    length = {} if brief.has("epochs") else {"max_steps": max(pocket.steps, 200)}
    averaged = brief.train("overlap", {"learner": "averaged"}, **length, **own_data)
    never_settles = pocket.outcome == "not-separable"

    def closing(run: Run) -> str:
        last, kept = int(run.misclassified[-1]), int(run.wrong(run.model).sum())
        return say(f"pocket.{run.options.learner}_end", last=last, kept=kept)

    def of_the_pocket(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return say("pocket.overlap" if never_settles else "pocket.opening")
        if moment.phase == Phase.END:
            return closing(pocket)
        if moment.phase == Phase.SKIP:
            return say("pocket.never" if never_settles and not moment.cue else "pocket.record")
        updates = pocket.updates_by(moment.step)
        return say("pocket.spoils" if updates <= 1 else "pocket.copy") if updates <= EARLY else None

    def of_the_mean(moment: Moment) -> str | None:
        if moment.phase == Phase.END:
            return closing(averaged)
        if moment.phase == Phase.START:
            return say("pocket.mean")
        if moment.phase == Phase.SKIP:
            return say("pocket.cheap" if moment.cue else "pocket.calms")
        updates = averaged.updates_by(moment.steps_done)
        return say("pocket.lags" if updates <= 1 else "pocket.weighs") if updates <= EARLY else None

    def part(run: Run, narrator: Narrator) -> Story:
        name = say(f"learner.{run.options.learner}")
        return run_story(
            [run], brief.picture, "plane", [name], say("pocket.title"), narrator, 42, of_lines=True
        )

    return one_after_another(part(pocket, of_the_pocket), part(averaged, of_the_mean))

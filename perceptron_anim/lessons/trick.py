"""A random line, a random point, move if it is wrong, repeat."""

from dataclasses import replace

from ..canvas import Look, Scene
from ..learning import Snapshot
from ..pictures.recipe import opening_with_recipe
from ..words import Notation
from . import Brief, Moment, Part, Phase, Story, ending, run_story


def storyboard(brief: Brief) -> Story:
    run, say = brief.train("blobs", tie="negative"), brief.say
    notation, options = Notation(run, brief.picture), run.options
    # The first mistake on each class is explained, and so is the first correct pick.
    early = [run[step - 1] for step in run.update_steps[:50]]
    explained = {next((s.step for s in early if s.target == side), 0) for side in (0, 1)}
    explained.add(next((s.step for s in run[:50] if not s.mistake), 0))

    def opening(part: int) -> str:
        start = "random_start" if options.init in ("auto", "random") else "given_start"
        line = say(f"trick.{start}", shape=notation.shape)
        rule = say("trick.rule", name=notation.classes[1].name, condition=notation.condition(1))
        regions = say.sentences(rule, say("trick.hollow") if notation.shows_points else "")
        parts = {Part.POINTS: say("trick.data"), Part.LINE: line, Part.REGIONS: regions}
        return parts[Part(part)] if part else say.sentences(line, regions)

    def verdict(step: Snapshot) -> str:
        if not step.mistake:
            return say("trick.correct", shape=notation.shape)
        if step.before == step.after:
            return say("trick.zero_input")
        kind = notation.classes[step.target]
        wrong = say("trick.wrong_has" if kind.is_equation else "trick.wrong_is", name=kind.name)
        change = ("raise" if step.target else "lower") + ("_with_bias" if run.has_bias else "")
        remedy = say(f"trick.{change}", rate=notation.step_size, bias=notation.bias)
        return say.sentences(wrong, remedy)

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return opening(moment.cue)
        if moment.phase == Phase.END:
            done = say("trick.done") if run.outcome == "converged" else ""
            return say.sentences(ending(run, say), done)
        if moment.in_step and moment.phase >= Phase.VERDICT and moment.step in explained:
            return verdict(run[moment.step - 1])
        if moment.step == 1 and moment.phase < Phase.VERDICT and options.picks:
            return say.ended(say("heading.pick"))
        if moment.step == 1 and moment.phase < Phase.VERDICT:
            return say("trick.pick.ordered" if options.ordered else f"trick.pick.{options.order}")
        updates = run.updates_by(moment.steps_done)
        wrong, is_still = int(run.misclassified[updates]), moment.phase == Phase.HURRY
        if is_still and wrong and moment.span[1] - moment.span[0] > 5:
            return say("trick.left", count=wrong)
        return say("trick.repeat", shape=notation.shape)

    story = run_story([run], brief.picture, narrator=narrator, builds=True)
    steps = [say(f"trick.recipe.{name}") for name in ("start", "pick", "move", "repeat")]

    def scenes(look: Look, title: str, seconds: float) -> list[Scene]:
        (scene,) = story.scenes(look, title, seconds)
        return opening_with_recipe(scene, say("trick.recipe.heading"), steps, look)

    return replace(story, scenes=scenes)

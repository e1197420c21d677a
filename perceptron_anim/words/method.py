"""All that a student needs to work a run's table."""

from ..decimals import spell
from .notation import Notation
from .working import board_for

_MOST_POINTS = 1_000  # that are listed, for a learner whose step needs them all


def method(notation: Notation) -> list[str]:
    run, say = notation.run, notation.say
    facts = [_numbers(notation), _predicting(notation), _updating(notation)]
    if run.kept:
        facts.append(say(f"table.keeps.{run.options.learner}"))
    needs_all = run.is_batch or (run.kept and run.kept.is_best)
    if needs_all and len(run.data.points) <= _MOST_POINTS:
        points = (
            f"({', '.join(map(spell, run.data.points[row]))}; {notation.code(target)})"
            for row, target in enumerate(run.data.targets.tolist())
        )
        facts.append(say("table.points", points=say("list.comma").join(points)))
    return facts


def _numbers(notation: Notation) -> str:
    run, say, numbers = notation.run, notation.say, []
    if run.is_linear:
        start = zip(notation.weights, notation.values(run.exact(0)), strict=True)
        weights = ", ".join(f"{name} = {spell(value)}" for name, value in start)
        numbers.append(say("table.starts", weights=weights))
    numbers.append(say("table.rate", rate=spell(run.options.rate)))
    if run.options.decay:
        numbers.append(say("table.decay", decay=spell(run.options.decay)))
    if notation.threshold == "θ":
        numbers.append(say("table.threshold", threshold=spell(run.decision.threshold)))
    if run.decision.dead_zone is not None:
        numbers.append(say("table.dead_zone", width=spell(run.decision.dead_zone)))
    return say.sentences(*numbers)


def _predicting(notation: Notation) -> str:
    say, decision, sums = notation.say, notation.run.decision, [notation.sum_rule]
    if notation.is_network:
        sums.insert(0, board_for(notation).rules(notation)[1])
    if notation.is_probable:
        sums.append("σ(z) = 1 / (1 + exp(−z))")
    prediction = notation.predict_rule(with_ties=False)
    rule = say("table.predict", sum=say("list.semicolon").join(sums), prediction=prediction)
    if decision.dead_zone is not None:
        return rule
    return say.sentences(rule, say(f"table.tie.{decision.tie}", threshold=notation.threshold))


def _updating(notation: Notation) -> str:
    run, say, options = notation.run, notation.say, notation.run.options
    updates = ", ".join(board_for(notation).update_rules(notation))
    if notation.is_network:
        return say("table.network")
    if run.learner and run.learner.has_margin:
        return say("table.update_hinge" + ("_decay" if options.decay else ""), updates=updates)
    if run.descends:
        return say("table.update_always", updates=updates)
    key = "table.update_batch" if run.is_batch else "table.update"
    return say(key, rule=say(f"choice.{options.rule}"), updates=updates)

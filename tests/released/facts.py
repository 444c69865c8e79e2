"""An interface as facts: each is a subject with a list. Today's list must hold all that the released one did.

A subject that ends in "in order" may grow only at its end. One that ends in "needs" may not grow at all.
One that ends in "()" lists arguments, and must accept every call that it did.
"""

from itertools import takewhile


def broken(released, today):
    """A line for each fact that no longer holds."""
    for subject, then in released.items():
        now = today.get(subject)
        if now is None:
            yield f"{subject}: has gone"
        elif subject.endswith("()"):
            if not _accepts_old_calls(then, now):
                yield f"{subject}: took ({', '.join(then)}); takes ({', '.join(now)})"
        elif subject.endswith(" needs"):
            yield from (f"{subject}: {item} is newly required" for item in now if item not in then)
        elif subject.endswith(" in order"):
            if now[: len(then)] != then:
                yield f"{subject}: was {', '.join(then)}; is {', '.join(now)}"
        else:
            yield from (f"{subject}: {item} has gone or changed" for item in then if item not in now)


def _accepts_old_calls(then, now):
    old, new = ({_name(one): one for one in arguments if one != "*"} for arguments in (then, now))
    return (
        _by_place(now)[: len(_by_place(then))] == _by_place(then)
        and all(name in new and one in (name, new[name]) for name, one in old.items())
        and all(name in old or one != name or one.startswith("*") for name, one in new.items())
    )


def _name(argument):
    return argument.partition("=")[0]


def _by_place(arguments):
    return [_name(one) for one in takewhile(lambda one: not one.startswith("*"), arguments)]

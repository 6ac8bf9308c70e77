"""What each level of security costs, and what becomes of Enge and Milan's conclusions on tuned code."""

from collections.abc import Callable

from . import enge_milan
from .curves import security
from .enge_milan import ON_NTL, TABLE_7
from .estimates import Rounds, beats, fastest
from .markdown import Claim, Tables, conclusions, number, of_newest_run, plot, span, table, time
from .results import Contest, Curve, Run, Saved

LEVELS = (128, 192, 256)
SHORTFALL = 10  # a curve is chosen for a level if its estimate is at most so many bits below
RECOMMENDED = ("e12-128", "e12-192", "e16", "e24")  # by the paper
PAIRS = 32  # in the benchmarks' product


def level_of(curve: Curve) -> int:
    """0 if it reaches none."""
    return max((level for level in LEVELS if curve.is_for_secrets and curve.bits >= level - SHORTFALL), default=0)


def tables(run: Run) -> Tables:
    contest = run.contest("curves")

    def row(level: int, curve: Curve) -> tuple[str, ...]:
        published = TABLE_7.get(curve.name)
        return (
            str(level or "below 128"),
            f"`{curve.name}`",
            "nominal" if published else security(curve),
            str(curve.degree),
            time(contest.get(curve.name, "pair/auto"), 1e-3),
            time(contest.get(curve.name, *ON_NTL), 1e-3),
            str(published[-1]) if published else "-",
            *(f"{size:,}" for size in (curve.g1_bytes, curve.full_bytes, curve.shortest_bytes)),
        )

    curves = [(level_of(curve), curve) for curve in run.prime if curve.is_for_secrets]
    curves += [(TABLE_7[name][0], run.curves[name]) for name in RECOMMENDED if name in run.curves]
    headings = ["Level", "Curve", "Security", "k", "Tuned (ms)", "Untuned (ms)", "Paper (ms)"]
    rows = [row(*entry) for entry in sorted(curves, key=lambda entry: entry[0])]
    return {"What each level of security costs": table([*headings, "G1 bytes", "Value, in full", "Compressed"], rows)}


def _steps(run: Run) -> str:
    """From the fastest curve of each level to that of the next."""
    contest = run.contest("curves")
    best = [
        min(curves, key=lambda curve: contest(curve.name, "pair/auto").median)
        for level in LEVELS
        if (curves := [curve for curve in run.prime if level_of(curve) == level])
    ]
    return "\n".join(
        f"- From {level_of(a)} to {level_of(b)} bits (`{a.name}` to `{b.name}`), a pairing takes "
        f"{number((contest(b.name, 'pair/auto') / contest(a.name, 'pair/auto')).value)} times as long {run.phrase}, and its value "
        f"{b.shortest_bytes / a.shortest_bytes:.1f} times the bytes."
        for a, b in zip(best, best[1:], strict=False)
    )


def _favourite(run: Run, contest: Contest, claim: str, theirs: str, is_like: Callable[[Curve], bool]) -> Claim:
    """Whether curves like the paper's choice are the fastest tuned ones of its level."""

    def pairing(curve: Curve) -> Rounds:
        return contest(curve.name, "pair/auto")

    level = TABLE_7[theirs][0]
    at_level = sorted((c for c in run.prime if level_of(c) == level), key=lambda curve: pairing(curve).median)
    like = [curve for curve in at_level if is_like(curve)]
    others = [curve for curve in at_level if not is_like(curve)]
    if like and others:
        ratio = number((pairing(like[0]) / pairing(others[0])).value)
        evidence = f"`{like[0].name}` takes {ratio} times as long as `{others[0].name}`"
        return claim, [beats(pairing(like[0]), map(pairing, others))], evidence

    return claim, [], "no rival is tuned at this level" if like else "none is tuned at this level"


def _claims(run: Run) -> list[Claim]:
    contest = run.contest("curves")
    curves = [curve for curve in run.prime if curve.is_for_secrets]
    finals = {curve: contest(curve.name, "final_exponentiation") for curve in curves}
    shares = {curve: finals[curve].per(contest(curve.name, "miller_loop/auto")) for curve in curves}
    over_loop = {curve: finals[curve] / contest(curve.name, "miller_loop/auto") for curve in curves}
    bn = [curve for curve in curves if curve.kind == "BN"]
    bls = [curve for curve in curves if curve.kind == "BLS"]
    high = [curve for curve in curves if curve.degree > 12]
    affine = [contest(c.name, "miller_loop/affine") / contest(c.name, "miller_loop/projective") for c in curves]
    in_product = [finals[curve] * (100 / PAIRS) / contest(curve.name, "pair_product") for curve in curves]
    return [
        _favourite(run, contest, "BN curves are the fastest at 128 bits", "e12-128", lambda c: c.kind == "BN"),
        (
            "BN curves have an exceptionally fast final exponentiation",
            [beats(shares[curve], [fastest(shares[other] for other in bls)]) for curve in bn if bls],
            f"it takes {span(over_loop[c] for c in bn)} Miller loops on BN curves, "
            f"and {span(over_loop[c] for c in bls) or '-'} on BLS curves",
        ),
        (
            "For large k the final exponentiation outweighs the Miller loop",
            [over_loop[curve].exceeds() for curve in high],
            f"it takes {span(over_loop[c] for c in high) or '-'} loops",
        ),
        (
            "In a product of pairings it is negligible",
            [percent.is_under(10) for percent in in_product],
            f"it takes {span(in_product)} percent of a product of {PAIRS}; the test is 10",
        ),
        (
            "Affine coordinates are the ones to use",
            [ratio.is_under() for ratio in affine],
            f"the affine loop takes {span(affine)} times as long as the projective one",
        ),
    ]


def section(saved: Saved) -> str:
    return f"""## Enge and Milan

"Implementing cryptographic pairings at standard security levels", on the [research curves](families.md). These are from the paper's
families and have its sizes, but need not have its seeds. Its levels are *nominal*: the curves may be far weaker.

{conclusions(saved, enge_milan.claims)}

On the tuned curves, which are rated by today's attacks, there is no BN curve above 134 bits and none with k = 16. The other
conclusions fare as follows.

{conclusions(saved, _claims)}

{of_newest_run(saved, _steps)}

{plot("levels", "Time against bytes for the tuned curves, and for those of Enge and Milan")}"""

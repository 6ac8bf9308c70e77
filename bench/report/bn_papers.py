"""Aranha, Barreto, Longa and Ricardini's Tables 1 and 2, and Naehrig, Niederhagen and Schwabe's Table 2."""

from .estimates import median_of
from .markdown import Claim, Tables, conclusions, number, span, table, time
from .results import Run, Saved


def _in_fp(mu: int = 0, su: int = 0, r: int = 0, inverses: int = 0, m: int = 0) -> tuple[int, int]:
    """Unreduced products and reductions in F_p, from the paper's terms: four in F_{p^2}, and products in F_p."""
    return 3 * mu + 2 * su + 4 * inverses + m, 2 * r + 2 * inverses + m


TABLE_1 = {
    "Doubling and line, affine": ("affine/doubling", _in_fp(3, 2, 5, 1, 4)),
    "Addition and line, affine": ("affine/addition", _in_fp(3, 1, 4, 1, 4)),
    "Doubling and line, projective": ("projective/doubling", _in_fp(3, 6, 8, m=4)),
    "Addition and line, projective": ("projective/addition", _in_fp(11, 2, 11, m=4)),
    "Frobenius on the twist": ("twist_frobenius", _in_fp(2, r=2)),
    "F_{p^2} product": ("fp2/product", _in_fp(1, r=1)),
    "F_{p^2} square": ("fp2/square", _in_fp(su=1, r=1)),
    "F_{p^2} inverse": ("fp2/inverse", _in_fp(inverses=1)),
    "F_{p^12} product": ("fp12/product", _in_fp(18, r=6)),
    "Sparse product, affine": ("affine/sparse", _in_fp(10, r=6)),
    "Sparser product, affine": ("affine/sparser", _in_fp(5, r=3)),
    "Sparse product, projective": ("projective/sparse", _in_fp(13, r=6)),
    "Sparser product, projective": ("projective/sparser", _in_fp(6, r=5)),
    "F_{p^12} square": ("fp12/square", _in_fp(3, 12, 6)),
    "Cyclotomic square": ("fp12/cyclotomic_square", _in_fp(su=9, r=6)),
    "Compressed square": ("fp12/compressed_square", _in_fp(su=6, r=4)),
    "Decompression of two": ("fp12/decompression", _in_fp(9, 6, 15, 1)),
    "p-th power": ("fp12/frobenius", _in_fp(5, r=5)),
    "p^2-th power": ("fp12/frobenius_squared", _in_fp(m=10)),
    "F_{p^12} inverse": ("fp12/inverse", _in_fp(23, 11, 16, 1)),
    "Miller loop, affine": ("affine/miller_loop", _in_fp(1089, 890, 1132, 70, 283)),
    "Miller loop, projective": ("projective/miller_loop", _in_fp(1337, 1152, 1388, m=282)),
    "Final exponentiation": ("final_exponentiation", _in_fp(384, 1172, 941, 4, 20)),
}

TABLE_2 = {  # thousands of cycles on Nehalem, and on Haswell with mulx
    "Affine Miller loop": ("miller_loop/affine", 1680, 1212),
    "Projective Miller loop": ("miller_loop/projective", 1170, 704),
    "Final exponentiation": ("final_exponentiation", 745, 473),
    "Affine pairing": ("pair/affine", 2425, 1685),
    "Projective pairing": ("pair/projective", 1915, 1177),
}

FLOAT_TABLE_2 = {  # cycles on a Core 2 Quad Q6600
    "F_{p^2} product": ("quadratic/product", 693),
    "F_{p^2} square": ("quadratic/square", 558),
    "F_{p^2} × F_p": ("quadratic/scaling", 432),
    "Short coefficient reduction": ("quadratic/short_reduction", 144),
    "F_{p^2} inverse": ("quadratic/inverse", 127071),
    "Miller loop": ("miller_loop/auto", 2267811),
    "Pairing": ("pair/auto", 4470408),
}
INTEGER_KERNELS = ("portable", "adx", "avx512")


def _aranha(run: Run) -> list[Claim]:
    curve = "bn254_nogami"
    contest = run.contest("bn-papers")
    kernels = contest.kernels(curve)
    integer = "adx" if "adx" in kernels else "portable"
    affine = contest(curve, "pair/affine", integer) / contest(curve, "pair/projective", integer)
    kilocycles = median_of((contest(curve, "pair/auto") * (run.megahertz / 1000)).times)
    return [
        (
            "Projective coordinates beat affine ones",
            [affine.exceeds()],
            f"by {number(affine.value)} times on `{integer}`",
        ),
        (
            "But only by about 1.4 times",
            [affine.is_under(1.6)],
            "the same; the test is 1.6",
        ),
        (
            "A pairing is close to a million cycles",
            [kilocycles.is_under(1200)],
            f"{number(kilocycles.value)} thousand; the test is 1,200",
        ),
    ]


def _naehrig(run: Run) -> list[Claim]:
    contest = run.contest("bn-papers")
    kernels = contest.kernels("bn257")
    floating = contest("bn257", "pair/auto", "float")
    ratios = {
        kernel: floating / contest("bn257", "pair/auto", kernel) for kernel in kernels if kernel in INTEGER_KERNELS
    }
    percent = contest("bn257", "quadratic/inverse", "float") * 100 / floating
    return [
        (
            "Floating point beats integer arithmetic",
            [ratio.is_under() for ratio in ratios.values()],
            f"it takes {span(ratios.values())} times as long as the integer kernels",
        ),
        ("Fermat's inversion is under 3% of a pairing", [percent.is_under(3)], f"{number(percent.value)} percent"),
    ]


def tables(run: Run) -> Tables:
    curve, contest = "bn254_nogami", run.contest("bn-papers")
    kernels, float_kernels = contest.kernels(curve), contest.kernels("bn257")
    counts = [
        (label, *(f"{ours:,.0f} ({theirs:,})" for ours, theirs in zip(run.counts(curve, op), paper, strict=True)))
        for label, (op, paper) in TABLE_1.items()
    ]
    timings = [
        (
            label,
            *(time(contest.get(curve, op, kernel), run.megahertz / 1000) for kernel in kernels),
            *map(number, paper),
        )
        for label, (op, *paper) in TABLE_2.items()
    ]
    floats = [
        (label, *(time(contest.get("bn257", op, kernel), run.megahertz) for kernel in float_kernels), number(paper))
        for label, (op, paper) in FLOAT_TABLE_2.items()
    ]
    clock = f"cycles at the nominal {run.megahertz:,.0f} MHz"
    return {
        "Aranha et al., Table 1: operations in F_p but for sums and inversions (the paper's)": table(
            ["", "Unreduced products", "Reductions"], counts
        ),
        f"Aranha et al., Table 2: thousands of {clock}": table(
            ["", *kernels, "Paper: Nehalem", "Paper: Haswell"], timings
        ),
        f"Naehrig et al., Table 2: {clock}": table(["", *float_kernels, "Paper: Core 2"], floats),
    }


def section(saved: Saved) -> str:
    return f"""## Aranha, Barreto, Longa and Ricardini

"The realm of the pairings", on `bn254_nogami`. Our inversions run in constant time.

{conclusions(saved, _aranha)}

## Naehrig, Niederhagen and Schwabe

"New software speed records for cryptographic pairings", on `bn257`.

{conclusions(saved, _naehrig)}"""

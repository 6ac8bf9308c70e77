"""Numbers, tables and verdicts as Markdown."""

from collections.abc import Iterable, Sequence


def number(value: float | None) -> str:
    """Three significant digits, and all digits before the point."""
    if value is None:
        return "-"
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}" if value >= 0.1 else f"{value:.2g}"


def beside(ours: float | None, published: float | None) -> str:
    return number(ours) + ("" if published is None else f" ({published:,g})")


def span(values: Iterable[float]) -> str:
    ordered = sorted(values)
    return f"{ordered[0]:.2f} to {ordered[-1]:.2f}" if ordered[-1] < 10 else f"{ordered[0]:.1f} to {ordered[-1]:.1f}"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    rule = ["---" if i < text_columns else "--:" for i in range(len(headings))]
    return "\n".join("| " + " | ".join(row) + " |" for row in [headings, rule, *rows])


def conclusions(rows: Iterable[tuple[str, Sequence[bool], str]]) -> str:
    """Each row is a paper's claim, whether it holds in each case that was measured, and the evidence."""

    def verdict(cases: Sequence[bool]) -> str:
        return "yes" if all(cases) else f"in {sum(cases)} of {len(cases)} cases" if any(cases) else "no"

    return table(["The paper's conclusion", "Holds", "Here"], [(claim, verdict(c), why) for claim, c, why in rows], 3)

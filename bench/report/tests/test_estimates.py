"""The statistics behind the verdicts, on given numbers."""

import math
import unittest

from report.estimates import Estimate, Rounds, Verdict, beats, median_of
from report.markdown import speed_up, tally, with_interval


def rounds(*times: float, contest: str = "one") -> Rounds:
    return Rounds(contest, times)


class Estimates(unittest.TestCase):
    def test_the_interval_has_the_ranks_of_the_sign_test(self) -> None:
        for count, low, high in ((5, 0, math.inf), (6, 1, 6), (9, 2, 8), (12, 3, 10), (21, 6, 16)):
            self.assertEqual(median_of(range(count, 0, -1)), Estimate((count + 1) / 2, low, high))

    def test_a_slow_spell_cancels(self) -> None:
        ratio = rounds(11, 11, 33, 33, 22, 11) / rounds(10, 10, 30, 30, 20, 10)
        self.assertEqual(ratio, Estimate(1.1, 1.1, 1.1))
        self.assertIs(ratio.exceeds(), Verdict.YES)
        self.assertIs(ratio.is_under(), Verdict.NO)
        self.assertIs(ratio.exceeds(2), Verdict.NO)

    def test_small_noisy_or_brief_differences_are_too_close(self) -> None:
        steady = rounds(*[6.1] * 9) / rounds(*[6.0] * 9)
        noisy = rounds(15, 15, 15, 15, 15, 9) / rounds(*[10] * 6)
        brief = rounds(20, 20) / rounds(10, 10)
        for ratio in (steady, noisy, brief):
            self.assertIs(ratio.exceeds(), Verdict.TOO_CLOSE)
            self.assertIs(ratio.is_under(), Verdict.TOO_CLOSE)
        self.assertEqual(speed_up(noisy), "1.50 [0.90–1.50], too close to tell")
        self.assertEqual(with_interval(brief), "2.00 [?]")

    def test_only_what_took_turns_is_compared(self) -> None:
        with self.assertRaises(ValueError):
            rounds(1) / rounds(1, contest="another")

    def test_the_fastest_must_beat_every_rival(self) -> None:
        fast, level, slow = (rounds(*[time] * 6) for time in (5, 10, 20))
        self.assertIs(beats(level, [slow]), Verdict.YES)
        self.assertIs(beats(level, [slow, level]), Verdict.TOO_CLOSE)
        self.assertIs(beats(level, [level, fast]), Verdict.NO)

    def test_verdicts_are_counted(self) -> None:
        self.assertEqual(tally([]), "not tested")
        self.assertEqual(tally([Verdict.NO] * 2), "no")
        self.assertEqual(tally([Verdict.TOO_CLOSE, Verdict.YES, Verdict.YES]), "in 2 of 3; 1 too close")

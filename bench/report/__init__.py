"""Writes the pages on performance, their plots and the README's figures from the saved runs of the benchmarks."""

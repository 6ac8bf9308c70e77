"""Tests of the generator; tests/scripts/report.sh runs them."""

// A row of a fields file.
#pragma once

#include <string>

struct Row {
  std::string name;  // in lower case
  long m = 0;
  long k = 0;
  long b = 0;
  std::string cofactor;  // in decimal
};

/// Why the trinomial or the cofactor is wrong; empty if both are right.
std::string arithmetic_fault(const Row& row);

# Turns the ```cpp blocks of the manual's pages into one program. Each block
# is a scope of main(), with the names that docs/api.md introduces. One that starts with `#include`
# is a whole program, and is left out.
BEGIN { print "#include <char3/any_curve.hpp>\n#include <char3/families.hpp>\n#include <iostream>\nnamespace families = char3::families;" }
/^```/ {
  if (inside) {
    if (block !~ /^#include/) body = body "{\n" block "}\n"
  }
  inside = $0 == "```cpp"
  block = ""
  next
}
inside { block = block $0 "\n" }
END {
  print "int main() {\nusing C = char3::F3_97;\nconst auto k = C::Scalar::random();"
  print "const auto p = C::G1::random(), q = C::G2::random();\nconst auto e = char3::pair(p, q);"
  print "const std::vector ps{p}, qs{q};\n" body "}"
}

// The families' default pairing beside PARI/GP's reduced Tate pairing on the same points.
#include <char3/families.hpp>

#include "work.hpp"

// Last, since it defines macros with short names.
#include <pari/pari.h>

namespace char3::bench {
namespace {

/// In GP's language, the element of F_{p^k} that has this hex, where `g` is X.
std::string gp_element(std::string_view hex, std::size_t digits) {
  std::string list;
  for (; !hex.empty(); hex.remove_prefix(digits))
    list.append(list.empty() ? "0x" : ",0x").append(hex.substr(0, digits));
  return "g^0*subst(Pol([" + list + "]),x,g)";
}

std::string gp_point(const std::string& hex, std::size_t digits) {
  return "[" + gp_element(hex.substr(0, hex.size() / 2), digits) + "," +
         gp_element(hex.substr(hex.size() / 2), digits) + "]";
}

void time_pari(const Session& session, const families::Curve& curve) {
  Contest contest(session, label("versus/PARI", curve.name()), 6);
  const std::string ours = label(curve.name(), "portable/pairing");
  if (!contest.wants(ours) || (curve.order_bits() > 450 && !contest.wants_extras())) return;  // seconds each

  const std::string text = curve.to_text();
  const auto parameter = [&](const std::string& key) {
    const std::size_t start = text.find("\n" + key + " = ") + 1;
    return text.substr(start, text.find('\n', start) - start) + ";";
  };
  const auto p = families::G1::generator(curve);
  const auto q = families::G2::generator(curve);
  const std::size_t digits = families::G1::size(curve);
  gp_read_str((parameter("p") + parameter("r") + parameter("k") + parameter("a") + parameter("b") +
               parameter("modulus") + "g=ffgen(modulus*Mod(1,p),'X);E=ellinit([a,b],g);z=(p^k-1)/r;P=" +
               gp_point(p.to_hex(), digits) + ";Q=" + gp_point(q.to_hex(), digits) +
               ";ours=" + gp_element(pair(p, q, {families::Pairing::tate}).to_hex(), digits))
                  .c_str());
  const Work theirs{[] {
    if (gequal0(gp_read_str("elltatepairing(E,P,Q,r)^z==ours")) != 0)
      throw std::logic_error("PARI's Tate pairing differs from ours");
  }};
  contest.add(ours, {[&] { keep(pair(p, q)); }});
  contest.add_baseline(label(curve.name(), "PARI/pairing"), [&] { return take_turn(theirs).microseconds; });
  contest.run();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  using namespace char3::bench;
  pari_init(std::size_t{1} << 29, 0);
  return run_session(argc, argv, [](Session& session) {
    for (const char3::AnyCurve& curve : built_in_curves(false))
      time_pari(session, curve.family_curve().value());
  });
}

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

/// Sets GP's variables to the curve, and gives the work on them.
Work tate_pairing_in_pari(const families::Curve& curve) {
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
  return {[] {
    const pari_sp top = avma;
    const bool differs = gequal0(gp_read_str("elltatepairing(E,P,Q,r)^z==ours")) != 0;
    set_avma(top);
    if (differs) throw std::logic_error("PARI's Tate pairing differs from ours");
  }};
}

void register_pari(Session& session, const families::Curve& curve) {
  const Use use = curve.order_bits() > 450 ? Use::extra : Use::page;  // seconds each
  const auto ours = [curve] {
    return Work{
        [p = families::G1::generator(curve), q = families::G2::generator(curve)] { keep(pair(p, q)); }};
  };
  Contest contest(session, label("versus/PARI", curve.name()), 6);
  contest.add(label(curve.name(), "portable/pairing"), ours, use);
  contest.add(
      label(curve.name(), "PARI/pairing"), [curve] { return tate_pairing_in_pari(curve); }, use);
  contest.register_rounds();
}

}  // namespace
}  // namespace char3::bench

int main(int argc, char** argv) {
  using namespace char3::bench;
  pari_init(std::size_t{1} << 29, 0);
  return run_session(argc, argv, [](Session& session) {
    for (const char3::families::Curve& curve : research_curves()) register_pari(session, curve);
  });
}

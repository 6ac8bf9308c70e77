// families::Curve: where curves come from, and what they say of themselves.
#include <char3/curves.hpp>
#include <char3/detail/spans.hpp>
#include <char3/families/curve_file.hpp>
#include <char3/families/tuned.hpp>

#include <boost/algorithm/string/predicate.hpp>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "families/final_exponentiation.hpp"
#include "families/pbc_file.hpp"
#include "families/unreduced.hpp"

namespace char3::families {
namespace internal {
namespace {

constexpr std::string_view built_in_text =
#include "families/curves.inc"
    ;

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> family_aliases{
    {{"bn", "e12-128"},
     {"bls12", "research-bls12-381"},
     {"bls15", "e15-duan"},
     {"bls24", "e24"},
     {"kss16", "e16"},
     {"kss18", "e18"}}};

void add_family(Section& section, const Family& family) {
  for (const auto& [key, value] :
       std::initializer_list<std::pair<const char*, std::string>>{{"k", std::to_string(family.k)},
                                                                  {"d", std::to_string(family.discriminant)},
                                                                  {"p(x)", family.p},
                                                                  {"r(x)", family.r},
                                                                  {"t(x)", family.t}}) {
    section.entries.try_emplace(key, Section::Entry{value});
  }
}

Curve checked_curve(Section section, const Progress& progress) {
  const NtlTurn turn;
  if (section.entries.contains("type")) section = translated_from_pbc(section);
  if (const auto family = section.entries.find("family"); family != section.entries.end()) {
    try {
      add_family(section, Family::named(family->second.value));
    } catch (const CurveError& error) {
      section.fail("family", error.what());
    }
  }
  return Access::curve(std::make_shared<const CurveData>(Parameters::from(section, false, progress)));
}

/// What a tuned curve says of itself. X is w.
struct TunedDeclaration {
  std::string_view name;
  std::string_view family;
  std::string seed;
  std::string loop_length;
  std::span<const int> loop_tail;
  int b;
  int i_squared;
  int embedding_degree;
  prime::NonResidue half_power;  // w^(k/2)
  std::vector<std::uint8_t> g1;  // as this library encodes them
  std::vector<std::uint8_t> g2;
};

[[maybe_unused]] Curve tuned_curve(const TunedDeclaration& tuned) {
  std::string vector = tuned.loop_length;
  for (const int entry : tuned.loop_tail) vector += " " + std::to_string(entry);
  const ZZX modulus = sqr(ZZX(NTL::INIT_MONO, tuned.embedding_degree / 2) - tuned.half_power.c0) -
                      long{tuned.i_squared} * tuned.half_power.c1 * tuned.half_power.c1;
  Section section{std::string(tuned.name),
                  {},
                  0,
                  {{"x0", {tuned.seed}},
                   {"a", {"0"}},
                   {"b", {std::to_string(tuned.b)}},
                   {"modulus", {RationalPolynomial{modulus}.to_string('x')}},
                   {"optimal_ate_vector", {vector}}}};
  add_family(section, Family::named(tuned.family));

  const std::size_t width = tuned.g1.size() / 2;
  const auto coordinate = [&](Bytes point, std::size_t which) {
    ZZX sum;
    const Bytes numbers = point.subspan(which * point.size() / 2, point.size() / 2);
    for (std::size_t at = 0; at < numbers.size(); at += width)
      sum = (sum << 1) + from_big_endian(numbers.subspan(at, width));
    return sum;
  };
  return Access::curve(std::make_shared<const CurveData>(
      Parameters::from(section, true),
      CurveData::Generators{{coordinate(tuned.g1, 0), coordinate(tuned.g1, 1)},
                            {coordinate(tuned.g2, 0), coordinate(tuned.g2, 1)}}));
}

template <class C, class Spec = typename C::Parameters>
Curve tuned_curve_of() {
  using Declared = typename Spec::Family;
  return tuned_curve({C::name, Declared::name, detail::signed_decimal(Spec::u),
                      detail::signed_decimal(Declared::loop_length(prime::seed<Spec>)), Declared::loop_tail,
                      Spec::b, Spec::i_squared, Declared::embedding_degree, Spec::non_residues[0],
                      unflagged(C::G1::generator()), untwisted(C::G2::generator())});
}

struct BuiltInCurve {
  std::string name;
  std::function<Curve()> make;
  std::unique_ptr<Lazy<Curve>> curve = std::make_unique<Lazy<Curve>>();
};

const std::vector<BuiltInCurve>& built_in_curves() {
  return detail::computed_once([] {
    std::vector<BuiltInCurve> curves;
    for (const Section& section : read_sections(built_in_text, "curves.txt")) {
      curves.push_back({section.name, [section] {
                          return Access::curve(
                              std::make_shared<const CurveData>(Parameters::from(section, true)));
                        }});
    }
    for_each_prime_curve([&]<class C>(C) { curves.push_back({std::string(C::name), tuned_curve_of<C>}); });
    return curves;
  });
}

std::optional<Curve> find_built_in(std::string_view name) {
  const NtlTurn turn;
  for (const BuiltInCurve& entry : built_in_curves()) {
    if (detail::is_same_name(entry.name, name)) return entry.curve->get(entry.make);
  }
  return std::nullopt;
}

std::vector<Curve> all_curves(const CurveFile& file) {
  std::vector<Curve> curves;
  for (const std::string_view name : file.names()) curves.push_back(file.curve(name));
  return curves;
}

/// A summary outlives its curve. The list takes no lock, which a fork could leave held.
std::string_view summary_of(long level) {
  struct Summary {
    long level;
    std::string text;
    const Summary* next;
  };
  static constinit std::atomic<const Summary*> first;
  for (const Summary* known = first; known != nullptr; known = known->next) {
    if (known->level == level) return known->text;
  }
  auto* fresh = new Summary{
      level, "nominally " + std::to_string(level) + " bits, and may be far less: for research", first};
  while (!first.compare_exchange_weak(fresh->next, fresh)) {
  }
  return fresh->text;
}

}  // namespace

std::string family_of(const Curve& curve) {
  if (curve.is_symmetric()) return "type-a";
  const auto own = curve.family();
  const auto is_in = [&](std::string_view name) {
    const Family known = Family::named(name);
    return own && own->p == known.p && own->r == known.r;
  };
  for (const auto& alias : family_aliases) {
    if (is_in(alias.first)) return std::string(alias.first);
  }
  return is_in("bls48") ? "bls48" : Access::data(curve).construction;
}

}  // namespace internal

Family Family::named(std::string_view name) {
  if (boost::iequals(name, "bls48")) {  // no built-in curve has it
    return {48, 3, "(x^18 - 2*x^17 + x^16 - x^10 + 2*x^9 - x^8 + x^2 + x + 1)/3", "x^16 - x^8 + 1", "x + 1"};
  }
  std::vector<std::string_view> valid;
  for (const auto& [alias, curve] : internal::family_aliases) {
    if (boost::iequals(alias, name)) return named(curve);
    valid.push_back(alias);
  }
  const auto curve = internal::find_built_in(name);
  if (!curve) {
    valid.emplace_back("bls48");
    std::ranges::copy(Curve::names(), std::back_inserter(valid));
    detail::reject_name("family", name, valid);
  }
  if (const auto family = curve->family()) return *family;
  throw CurveError("the curve " + curve->name() + " has no family of polynomials");
}

std::vector<std::string_view> Curve::names() {
  std::vector<std::string_view> names;
  for (const auto& entry : internal::built_in_curves()) names.push_back(entry.name);
  return names;
}

Curve Curve::named(std::string_view name) {
  const auto curve = internal::find_built_in(name);
  if (!curve) detail::reject_curve_name(name, names());
  return *curve;
}

struct CurveFile::Sections {
  std::vector<internal::Section> in_order;
  std::map<std::string, std::size_t> position;  // by folded name
};

CurveFile CurveFile::load(const std::string& path) {
  constexpr std::size_t limit = std::size_t{1} << 20;
  std::ifstream file(path, std::ios::binary);
  std::string text(limit + 1, '\0');
  file.read(text.data(), std::ssize(text));
  if (file.good()) throw CurveError(path + ": the file is longer than the limit of 1 MiB");
  if (!file.eof()) throw CurveError("cannot read " + path + ": " + std::generic_category().message(errno));
  text.resize(static_cast<std::size_t>(file.gcount()));
  return parse(text, path);
}

CurveFile CurveFile::parse(std::string_view text, std::string_view source) {
  Sections sections{internal::read_sections(text, source), {}};
  for (std::size_t i = 0; i < sections.in_order.size(); ++i)
    sections.position.emplace(internal::folded(sections.in_order[i].name), i);
  return CurveFile(std::make_shared<const Sections>(std::move(sections)));
}

std::vector<std::string_view> CurveFile::names() const {
  std::vector<std::string_view> names;
  for (const internal::Section& section : sections_->in_order) names.push_back(section.name);
  return names;
}

Curve CurveFile::curve(std::string_view name, const Progress& progress) const {
  const auto found = sections_->position.find(internal::folded(name));
  if (found != sections_->position.end())
    return internal::checked_curve(sections_->in_order[found->second], progress);
  throw CurveError(sections_->in_order[0].source + ": there is no curve named '" +
                   std::string(name.substr(0, 40)) + "'; choose from: " + detail::listed(names()));
}

std::vector<Curve> Curve::load(const std::string& path) {
  return internal::all_curves(CurveFile::load(path));
}

std::vector<Curve> Curve::parse(std::string_view text, std::string_view source) {
  return internal::all_curves(CurveFile::parse(text, source));
}

Curve Curve::from_family(const Family& family, std::string_view x0, std::string_view r_cofactor) {
  const internal::NtlTurn turn;
  using internal::in_plain_characters;
  internal::Section section{
      {}, {}, 0, {{"x0", {in_plain_characters(x0)}}, {"r_cofactor", {in_plain_characters(r_cofactor)}}}};
  internal::add_family(section, family);
  auto parameters = internal::Parameters::from(section, false);
  parameters.name =
      "k=" + std::to_string(family.k) + ",x0=" + internal::decimal(parameters.family.value().x0);
  return internal::Access::curve(std::make_shared<const internal::CurveData>(std::move(parameters)));
}

const std::string& Curve::name() const { return data_->name; }

std::string Curve::description() const {
  const internal::NtlTurn turn;
  NTL::ZZX cubic(NTL::INIT_MONO, 3);
  SetCoeff(cubic, 1, data_->a);
  SetCoeff(cubic, 0, data_->b);
  return "y^2 = " + internal::RationalPolynomial{cubic}.to_string('x') +
         " with k = " + std::to_string(data_->k) + ", modulus " +
         internal::RationalPolynomial{data_->modulus}.to_string('X') + ", p = " + characteristic();
}

std::string Curve::to_text() const {
  const internal::NtlTurn turn;
  return data_->to_text();
}
Security Curve::security() const {
  // The rating needs a p of no special form, which no check could show of another curve.
  if (is_symmetric() && *this == named("ss1536"))
    return {false, 128, "about 128 bits, but not constant-time: for research"};
  return {false, 0, data_->level == 0 ? "not rated: for research" : internal::summary_of(data_->level)};
}

std::optional<Family> Curve::family() const {
  const internal::NtlTurn turn;
  if (!data_->family) return std::nullopt;
  const internal::Polynomials& family = *data_->family;
  return Family{embedding_degree(), static_cast<int>(data_->discriminant), family.p.to_string('x'),
                family.r.to_string('x'), family.t.to_string('x')};
}

std::string Curve::characteristic() const {
  const internal::NtlTurn turn;
  return internal::decimal(data_->p);
}
std::string Curve::order() const {
  const internal::NtlTurn turn;
  return internal::decimal(data_->r);
}
std::size_t Curve::order_bits() const { return static_cast<std::size_t>(NumBits(data_->r)); }
int Curve::embedding_degree() const { return static_cast<int>(data_->k); }
int Curve::twist_degree() const { return static_cast<int>(data_->twist_degree); }
bool Curve::is_symmetric() const {
  const internal::NtlTurn turn;
  return data_->is_symmetric();
}

std::string Curve::scott_power() const {
  const internal::NtlTurn turn;
  if (const auto why = internal::objection(*data_, FinalExponentiation::scott_power))
    throw std::invalid_argument(*why);
  return internal::decimal(data_->scott().value().power());
}

std::optional<std::string> Curve::objection(const Variant& variant) const {
  const internal::NtlTurn turn;
  auto why = internal::objection(*data_, variant);
  if (!why) why = internal::objection(*data_, variant.final_exponentiation);
  return why ? std::optional("on " + data_->name + ", " + *why) : why;
}

bool Curve::operator==(const Curve& other) const {
  return data_ == other.data_ || data_->fingerprint == other.data_->fingerprint;
}

}  // namespace char3::families

#include "c/buffers.hpp"

#include <char3/curves.hpp>

#include <algorithm>
#include <cstring>

namespace char3::c {
namespace {

template <class C>
constexpr char3_curve handle_of{
    C::name.data(),  // NOLINT(bugprone-suspicious-stringview-data-usage): a literal
    {sizeof(typename C::Scalar), sizeof(typename C::G1), sizeof(typename C::G2), sizeof(typename C::GT),
     sizeof(typename C::Compressed)}};

template <class... Curves>
constexpr auto handles_of(CurveList<Curves...> /*curves*/) {
  return std::array<char3_curve, sizeof...(Curves)>{handle_of<Curves>...};
}

constexpr std::array kind_names{"scalars", "points of G1", "points of G2", "values of GT",
                                "compressed values"};

const char* name_of(char3_kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

const char3_curve* checked(const char3_curve* handle) {
  require(handle != nullptr, "the curve is a null pointer");
  require(std::ranges::any_of(curves(), [&](const char3_curve& known) { return &known == handle; }),
          "the curve is not a handle from char3_curve_named or char3_curve_at");
  return handle;
}

}  // namespace

std::span<const char3_curve> curves() {
  static constexpr auto all = handles_of(detail::TunedCurves());
  return all;
}

void require(bool condition, const char* complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

Values::Values(const char3_curve* handle) : handle_(checked(handle)), curve_(AnyCurve::named(handle->name)) {}

std::size_t Values::size_of(char3_kind kind) const {
  require(kind >= CHAR3_SCALAR && kind <= CHAR3_COMPRESSED, "there is no such kind of value");
  return sizeof(Label) + handle_->content_sizes.at(static_cast<std::size_t>(kind));
}

std::size_t Values::count_in(std::size_t size, const char* name, char3_kind kind) const {
  if (size % size_of(kind) != 0) {
    throw std::invalid_argument(std::string(name) + " has " + std::to_string(size) + " bytes, but " +
                                name_of(kind) + " on " + handle_->name + " take " +
                                std::to_string(size_of(kind)) + " each");
  }
  return size / size_of(kind);
}

void Values::require_room(const Output& out, char3_kind kind, std::size_t count) const {
  const std::size_t room = count_in(out.bytes.size(), out.name, kind);
  if (room != count) {
    throw std::invalid_argument(std::string(out.name) + " has room for " + std::to_string(room) + " " +
                                name_of(kind) + ", but the call gives " + std::to_string(count));
  }
}

Values::Label Values::label_of(char3_kind kind) const {
  const auto index = static_cast<std::size_t>(handle_ - curves().data());
  const char3_kind same = kind == CHAR3_G2 && curve_.is_symmetric() ? CHAR3_G1 : kind;
  return {'c',
          'h',
          'a',
          'r',
          '3',
          static_cast<std::uint8_t>(same),
          static_cast<std::uint8_t>(index),
          static_cast<std::uint8_t>(index >> 8)};
}

char3_kind Values::kind_among(const Input& in, std::initializer_list<char3_kind> kinds) const {
  const auto label = in.bytes.first(std::min(in.bytes.size(), sizeof(Label)));
  for (const char3_kind kind : kinds) {
    if (label.empty() || std::ranges::equal(label, label_of(kind))) return kind;
  }
  std::string wanted;
  for (const char3_kind kind : kinds) wanted.append(wanted.empty() ? "" : " or ").append(name_of(kind));
  throw std::invalid_argument(std::string(in.name) + " must hold " + wanted + " on " + handle_->name +
                              ", as this library's calls wrote them; char3_decode reads encodings");
}

std::vector<runtime::Box> Values::contents(const Input& in, char3_kind kind) const {
  const std::size_t size = size_of(kind_among(in, {kind}));
  std::vector<runtime::Box> all(count_in(in.bytes.size(), in.name, kind));
  if (all.empty()) return all;
  const auto copy = detail::shared_secret_bytes(in.bytes.size());
  std::memcpy(copy.get(), in.bytes.data(), in.bytes.size());
  const Label label = label_of(kind);
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!std::ranges::equal(in.bytes.subspan(i * size, label.size()), label)) {
      throw std::invalid_argument(std::string(in.name) + " must hold only " + name_of(kind) + " on " +
                                  handle_->name + ", but the value at index " + std::to_string(i) +
                                  " is none");
    }
    all[i] = {copy, copy.get() + i * size + label.size()};
  }
  return all;
}

void Values::write(const Output& out, char3_kind kind, std::size_t index, const AnyValue& value) const {
  const auto place = out.bytes.subspan(index * size_of(kind), size_of(kind));
  std::ranges::copy(label_of(kind), place.begin());
  std::memcpy(&place[sizeof(Label)], runtime::Access::content(value).get(), place.size() - sizeof(Label));
}

}  // namespace char3::c

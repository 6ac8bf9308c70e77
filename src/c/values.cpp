// The C interface: curves, and the calls that make, encode and decode values.
#include <char3/any/names.hpp>

#include <algorithm>

#include "c/status.hpp"

namespace char3::c {
namespace {

template <class Visit>
void with_any_type(char3_kind kind, const Visit& visit) {
  with_type<AnyScalar, AnyG1, AnyG2, AnyGT, AnyCompressed>(kind, visit);
}

template <class T>
concept IsScalar = std::is_same_v<T, AnyScalar>;

/// ask(values), or zero after a failure.
template <class Ask>
auto fact_of(const char3_curve* curve, const Ask& ask) noexcept {
  decltype(ask(Values(curve))) fact{};
  on_curve(curve, [&](const Values& values) { fact = ask(values); });
  return fact;
}

template <class T>
Form form_of(const AnyCurve& curve, char3_form form) {
  constexpr std::array named{Form::full, Form::t2, Form::t6, Form::x6, Form::short_point, Form::long_point};
  require(form >= CHAR3_FORM_DEFAULT && form <= CHAR3_FORM_LONG, "there is no such form");
  return form == CHAR3_FORM_DEFAULT ? T::default_form(curve) : named.at(static_cast<std::size_t>(form - 1));
}

template <class T>
std::size_t encoded_size(const AnyCurve& curve, char3_form form) {
  if constexpr (IsScalar<T>) {
    require(form == CHAR3_FORM_DEFAULT, "a scalar has only the default form");
    return T::size(curve);
  } else {
    detail::require_choice("form", form_of<T>(curve, form), T::forms(curve));
    return T::size(curve, form_of<T>(curve, form));
  }
}

template <class T>
void require_encodings(const AnyCurve& curve, char3_form form, std::size_t size, std::size_t count) {
  const std::size_t each = encoded_size<T>(curve, form);
  if (size != count * each) {
    throw std::invalid_argument("bytes has the size " + std::to_string(size) + ", but there are " +
                                std::to_string(count) + " values, whose encodings take " +
                                std::to_string(each) + " bytes each");
  }
}

/// Each value of `out` is make(T(), curve).
template <class Make>
char3_status fill(const char3_curve* curve, char3_kind kind, void* out, std::size_t out_size,
                  const Make& make) {
  return on_curve(curve, [&](const Values& values) {
    with_any_type(kind, [&]<class T>(const T& type) {
      const Output output(out, out_size, "out");
      std::vector<T> results(values.count_in(out_size, output.name, kind));
      for (T& result : results) result = make(type, values.curve());
      values.write(output, results);
    });
  });
}

template <class Make>
char3_status one_scalar(const char3_curve* curve, void* out, std::size_t out_size, const Make& make) {
  return on_curve(curve, [&](const Values& values) {
    const Output output(out, out_size, "out");
    values.require_room(output, CHAR3_SCALAR, 1);
    values.write(output, std::vector{make(values.curve())});
  });
}

}  // namespace
}  // namespace char3::c

using namespace char3;
using namespace char3::c;

const char3_curve* char3_curve_named(const char* name) {
  const char3_curve* found = nullptr;
  guarded([&] {
    require(name != nullptr, "the name is a null pointer");
    std::vector<std::string_view> names;
    for (const char3_curve& curve : curves()) {
      names.emplace_back(curve.name);
      if (detail::is_same_name(name, curve.name)) found = &curve;
    }
    if (found == nullptr) detail::reject_curve_name(name, names);
  });
  return found;
}

const char3_curve* char3_curve_at(size_t index) {
  return index < curves().size() ? &curves()[index] : nullptr;
}

const char* char3_curve_name(const char3_curve* curve) {
  return fact_of(curve, [&](const Values& /*values*/) { return curve->name; });
}

int char3_security_bits(const char3_curve* curve) {
  return fact_of(curve, [](const Values& values) { return values.curve().security().bits; });
}

int char3_is_symmetric(const char3_curve* curve) {
  return fact_of(curve, [](const Values& values) { return int{values.curve().is_symmetric()}; });
}

int char3_is_constant_time(const char3_curve* curve) {
  return fact_of(curve, [](const Values& values) { return int{values.curve().is_constant_time()}; });
}

size_t char3_value_size(const char3_curve* curve, char3_kind kind) {
  return fact_of(curve, [&](const Values& values) { return values.size_of(kind); });
}

size_t char3_encoded_size(const char3_curve* curve, char3_kind kind, char3_form form) {
  return fact_of(curve, [&](const Values& values) {
    std::size_t size = 0;
    with_any_type(kind, [&]<class T>(const T& /*type*/) { size = encoded_size<T>(values.curve(), form); });
    return size;
  });
}

char3_status char3_identity(const char3_curve* curve, char3_kind kind, void* out, size_t out_size) {
  return fill(curve, kind, out, out_size, []<class T>(const T& /*type*/, const AnyCurve& on) {
    if constexpr (IsScalar<T>) {
      return on.scalar(0);
    } else {
      return T::identity(on);
    }
  });
}

char3_status char3_generator(const char3_curve* curve, char3_kind kind, void* out, size_t out_size) {
  return fill(curve, kind, out, out_size, []<class T>(const T& /*type*/, const AnyCurve& on) {
    if constexpr (IsScalar<T>) {
      return on.scalar(1);
    } else {
      return T::generator(on);
    }
  });
}

char3_status char3_random(const char3_curve* curve, char3_kind kind, void* out, size_t out_size) {
  return fill(curve, kind, out, out_size,
              []<class T>(const T& /*type*/, const AnyCurve& on) { return T::random(on); });
}

char3_status char3_hash(const char3_curve* curve, char3_kind kind, void* out, size_t out_size,
                        const void* message, size_t message_size, const void* tag, size_t tag_size) {
  return char3_hash_each(curve, kind, out, out_size, &message, &message_size, 1, tag, tag_size);
}

char3_status char3_hash_each(const char3_curve* curve, char3_kind kind, void* out, size_t out_size,
                             const void* const* messages, const size_t* sizes, size_t count, const void* tag,
                             size_t tag_size) {
  return on_curve(curve, [&](const Values& values) {
    const Output output(out, out_size, "out");
    values.require_room(output, kind, count);
    require(count == 0 || (messages != nullptr && sizes != nullptr), "messages or sizes is a null pointer");
    const Message domain_tag = Input(tag, tag_size, "tag").bytes;
    std::vector<Message> all;
    all.reserve(count);
    for (std::size_t i = 0; i < count; ++i) all.emplace_back(Input(messages[i], sizes[i], "a message").bytes);
    with_any_type(kind, [&]<class T>(const T& /*type*/) {
      std::vector<T> results(count);
      if constexpr (IsScalar<T>) {
        for (std::size_t i = 0; i < count; ++i) results[i] = T::hash(values.curve(), all[i], domain_tag);
      } else {
        hash_each(values.curve(), all, domain_tag, results);
      }
      values.write(output, results);
    });
  });
}

char3_status char3_scalar_from_integer(const char3_curve* curve, void* out, size_t out_size,
                                       int64_t integer) {
  return one_scalar(curve, out, out_size, [&](const AnyCurve& on) { return on.scalar(integer); });
}

char3_status char3_scalar_reduce(const char3_curve* curve, void* out, size_t out_size, const void* bytes,
                                 size_t bytes_size) {
  return one_scalar(curve, out, out_size, [&](const AnyCurve& on) {
    return AnyScalar::reduce(on, Input(bytes, bytes_size, "bytes").bytes);
  });
}

char3_status char3_encode(const char3_curve* curve, char3_form form, void* bytes, size_t bytes_size,
                          const void* values, size_t values_size) {
  return on_curve(curve, [&](const Values& buffers) {
    const Output output(bytes, bytes_size, "bytes");
    const Input input(values, values_size, "values");
    if (values_size == 0) return require(bytes_size == 0, "there are no values, so bytes must be empty");
    with_type_in<AnyScalar, AnyG1, AnyG2, AnyGT, AnyCompressed>(
        buffers, input, [&]<class T>(const T& /*type*/) {
          const auto all = buffers.read<T>(input);
          require_encodings<T>(buffers.curve(), form, bytes_size, all.size());
          std::vector<std::uint8_t> encoded;
          if constexpr (IsScalar<T>) {
            encoded = encode_each(all);
          } else {
            encoded = encode_each(all, form_of<T>(buffers.curve(), form));
          }
          std::ranges::copy(encoded, output.bytes.begin());
          detail::wipe_bytes(encoded.data(), encoded.size());
        });
  });
}

char3_status char3_decode(const char3_curve* curve, char3_kind kind, char3_form form, void* out,
                          size_t out_size, const void* bytes, size_t bytes_size) {
  return on_curve(curve, [&](const Values& values) {
    const Output output(out, out_size, "out");
    const Input input(bytes, bytes_size, "bytes");
    with_any_type(kind, [&]<class T>(const T& /*type*/) {
      const std::size_t count = values.count_in(out_size, output.name, kind);
      require_encodings<T>(values.curve(), form, bytes_size, count);
      std::vector<T> results(count);
      if constexpr (IsScalar<T>) {
        decode_each(values.curve(), input.bytes, std::span(results));
      } else {
        decode_each(values.curve(), input.bytes, form_of<T>(values.curve(), form), results);
      }
      values.write(output, results);
    });
  });
}

char3_status char3_wipe(void* bytes, size_t size) {
  return guarded([&] {
    if (!Output(bytes, size, "bytes").bytes.empty()) detail::wipe_bytes(bytes, size);
  });
}

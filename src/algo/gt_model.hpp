// The part of GT's GroupModel that both back ends share: views, and encodings through the torus.
#pragma once

#include "algo/digit_methods.hpp"
#include "algo/group_engine.hpp"
#include "algo/trace_ladder.hpp"

namespace char3::algo {

/// Encodings of one width, end to end.
template <class Byte>
struct Slots {
  std::span<Byte> bytes;
  std::size_t width;

  CHAR3_INLINE std::span<Byte> operator()(std::size_t i) const { return bytes.subspan(i * width, width); }
};

/// What a back end says of GT, whose field is E. A public value holds an element of Torus if `stores_torus`,
/// and else one of E. Term, table_width and generator() are as in a GroupModel. It may have
/// compress_together(classes, out), which does a prefix of a batch and returns its length.
template <class B, class E = typename B::E,
          class Stored = std::conditional_t<B::stores_torus, TorusProjective<E>, E>>
concept GtBackend = Group<typename B::Torus> &&
    requires(E g, Stored stored, const typename B::Curve::Scalar k, std::span<std::uint8_t> bytes,
             Message message, std::span<TorusAffine<E>> affine, Slots<std::uint8_t> out,
             Slots<const std::uint8_t> in) {
  { B::hash(message, message) } -> std::same_as<Stored>;
  { B::membership(stored) } -> std::same_as<DecodeFailure>;
  // The methods that split the exponent.
  B::template split_power<typename B::Torus>({g}, k, Method::automatic, detail::Timing::promised);
  // The full form, and the compressed ones.
  B::write(g, bytes);
  { B::read(bytes, g) } -> std::same_as<DecodeFailure>;
  B::write(affine, Form::t2, out);
  { B::read(in, Form::t2, affine) } -> std::same_as<DecodeProgress>;
};

template <GtBackend Backend>
struct GtModel {
  using Codec = Backend;
  using Value = typename Backend::Curve::GT;
  using Scalar = typename Backend::Curve::Scalar;
  using E = typename Backend::E;
  using Affine = TorusAffine<E>;
  using Projective = TorusProjective<E>;
  static constexpr bool stores_torus = Backend::stores_torus;
  /// Then a power has several products for each square, and the torus has the cheaper products.
  static constexpr bool has_many_parts = Backend::Exponents::parts > 4;

  struct InTorus {
    using Group = typename Backend::Torus;
    static Projective load(const Value& g) {
      return stores_torus ? same_bits<Projective>(g) : Projective::from_field_unchecked(same_bits<E>(g));
    }
    static Value store(const Projective& e) {
      return stores_torus ? same_bits<Value>(e) : same_bits<Value>(e.to_field());
    }
  };

  struct InField {
    using Group = FieldGroup<E, typename Backend::Exponents>;
    static E load(const Value& g) {
      return stores_torus ? same_bits<Projective>(g).to_field() : same_bits<E>(g);
    }
    static Value store(const E& g) {
      return stores_torus ? same_bits<Value>(Projective::from_field_unchecked(g)) : same_bits<Value>(g);
    }
  };

  using Native = std::conditional_t<stores_torus, InTorus, InField>;
  using Fast = InTorus;
  using Tabled = InTorus;
  using Term = typename Backend::Term;
  static constexpr std::size_t table_width = Backend::table_width;

  static Value generator() {
    return detail::computed_once([] { return Backend::generator(); });
  }
  static Value hash(Message message, Message tag) { return Native::store(Backend::hash(message, tag)); }

  static Value power(const Value& g, const Scalar& k, const Options& options, detail::Timing timing) {
    if (options.method == Method::trace) {
      return InField::store(power_by_traces<Backend::Exponents::radix>(InField::load(g), k.limbs()));
    }
    const bool in_torus = options.representation == Representation::automatic
                              ? stores_torus || (has_many_parts && !is_digit_method(options.method))
                              : options.representation == Representation::torus;
    return in_torus ? power_in<InTorus>(InTorus::load(g), k, options.method, timing)
                    : power_in<InField>(InField::load(g), k, options.method, timing);
  }

  /// Stays in the quotient group unless the options name the field.
  static Value power(const Affine& g, const Scalar& k, const Options& options, detail::Timing timing) {
    if (options.method == Method::trace || options.representation == Representation::field) {
      return power(InTorus::store(g.projective()), k, options, timing);
    }
    return power_in<InTorus>(g.projective(), k, options.method, timing);
  }

  /// One inversion for all of at most core::block_size values.
  static void compress(std::span<const Value> values, std::span<Affine> out) {
    core::Scratch<Projective> classes(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) classes[i] = InTorus::load(values[i]);
    std::size_t done = 0;
    if constexpr (requires { Backend::compress_together(classes.span(), out); })
      done = Backend::compress_together(classes.span(), out);
    to_affine<E>(classes.span().subspan(done), out.subspan(done));
  }

  /// Likewise.
  static void decompress(std::span<const Affine> values, std::span<Value> out) {
    core::Scratch<Projective> classes(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) classes[i] = values[i].projective();
    core::Scratch<E> elements(stores_torus ? 0 : values.size());
    if constexpr (!stores_torus) to_field<E>(classes.span(), elements.span());
    for (std::size_t i = 0; i < values.size(); ++i) {
      out[i] = stores_torus ? same_bits<Value>(classes[i]) : same_bits<Value>(elements[i]);
    }
  }

  static void encode(std::span<const Value> values, Form form, std::span<std::uint8_t> out) {
    const Slots<std::uint8_t> slot{out, Value::size(form)};
    if (form != Form::full) {
      core::Scratch<Affine> affine(values.size());
      compress(values, affine.span());
      Backend::write(affine.span(), form, slot);
      return;
    }
    core::Scratch<E> elements(values.size());
    core::Scratch<Projective> classes(stores_torus ? values.size() : 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
      (stores_torus ? classes[i].representative : elements[i]) = same_bits<E>(values[i]);
    }
    if constexpr (stores_torus) to_field<E>(classes.span(), elements.span());
    for (std::size_t i = 0; i < values.size(); ++i) Backend::write(elements[i], slot(i));
  }

  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership membership, std::span<Value> out) {
    const Slots<const std::uint8_t> slot{bytes, Value::size(form)};
    DecodeProgress progress{out.size()};
    if (form == Form::full) {
      refine(progress, [&](std::size_t i) {
        E g;
        const DecodeFailure reason = Backend::read(slot(i), g);
        return reason == DecodeFailure::none ? from_field(g, out[i]) : reason;
      });
    } else {
      core::Scratch<Affine> affine(out.size());
      progress = Backend::read(slot, form, affine.span());
      decompress(affine.span().first(progress.count), out);
    }
    if (membership == detail::Membership::checked)
      refine(progress, [&](std::size_t i) { return GtModel::membership(out[i]); });
    return progress;
  }

  /// Checks only that g is in T2. -1 is refused too: compressed, it would look like the identity.
  static DecodeFailure from_field(const E& g, Value& out) {
    if (!core::declassified(g.norm() == E::Half::one())) return DecodeFailure::not_in_t2;
    if (core::declassified(g == -E::one())) return DecodeFailure::not_in_t6;
    out = InField::store(g);
    return DecodeFailure::none;
  }

  static DecodeFailure membership(const Value& g) { return Backend::membership(Native::load(g)); }

 private:
  template <class View>
  static Value power_in(const typename View::Group::Element& g, const Scalar& k, Method method,
                        detail::Timing timing) {
    using G = typename View::Group;
    return View::store(is_digit_method(method) ? power_by_digits<G>(g, k.limbs(), method)
                                               : Backend::template split_power<G>(g, k, method, timing));
  }
};

}  // namespace char3::algo

// The part of GT's GroupModel that both back ends share: views, and encodings through the torus.
#pragma once

#include "algo/digit_methods.hpp"
#include "algo/group_engine.hpp"
#include "algo/gt_storage.hpp"
#include "algo/trace_ladder.hpp"

namespace char3::algo {

/// Encodings of one width, end to end.
template <class Byte>
struct Slots {
  std::span<Byte> bytes;
  std::size_t width;

  CHAR3_INLINE std::span<Byte> operator()(std::size_t i) const { return bytes.subspan(i * width, width); }
};

/// What a back end says of GT, whose field is E. It hashes to and tests a class if a public value always
/// holds one, and else an element. straus, table_width and generator() are as in a GroupModel. It may have
/// compress_together(classes, out), which does a prefix of a batch and returns its length.
template <class B, class E = typename B::E,
          class Stored = std::conditional_t<AlwaysHoldsClass<typename B::Curve::GT>, TorusProjective<E>, E>>
concept GtBackend = Group<typename B::Torus> &&
    requires(E g, Product product, Stored stored, const typename B::Curve::Scalar k,
             std::span<std::uint8_t> bytes, Message message, std::span<TorusAffine<E>> affine,
             Slots<std::uint8_t> out, Slots<const std::uint8_t> in) {
  { B::hash(message, message) } -> std::same_as<Stored>;
  { B::membership(stored) } -> std::same_as<DecodeFailure>;
  // The methods that split the exponent.
  B::template split_power<typename B::Torus>(product, k, Method::automatic, detail::Timing::promised);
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
  using Compressed = typename Backend::Curve::Compressed;
  using Scalar = typename Backend::Curve::Scalar;
  using E = typename Backend::E;
  using Affine = TorusAffine<E>;
  using Projective = TorusProjective<E>;
  static constexpr bool stores_torus = AlwaysHoldsClass<Value>;
  /// Then a power has several products for each square, and the torus has the cheaper products.
  static constexpr bool has_many_parts = Backend::Exponents::splitting.parts > 4;

  /// Its results stay classes, which takes no inversion.
  struct AsClass {
    using Group = typename Backend::Torus;
    static Projective load(const Value& g) {
      return holds_class(g) ? Projective{held<E>(g)} : Projective::from_field_unchecked(held<E>(g));
    }
    static Projective load(const Compressed& c) { return same_bits<Affine>(c).projective(); }
    static Value store(const Projective& e) { return holding_class<Value>(e.representative); }
  };

  /// As classes, which a product takes in their affine form.
  CHAR3_INLINE static Bases compressed_bases(const detail::Terms<Compressed>& values) {
    Bases bases = loaded_by<AsClass>(values);
    bases.load_entry = Untyped<Affine, Compressed>::template call<same_bits<Affine, Compressed>>;
    return bases;
  }

  struct InField {
    using Group = FieldGroup<E, typename Backend::Exponents>;
    static E load(const Value& g) { return holds_class(g) ? Projective{held<E>(g)}.to_field() : held<E>(g); }
    static Value store(const E& g) {
      if constexpr (stores_torus) {
        return AsClass::store(Projective::from_field_unchecked(g));
      } else {
        return holding_element<Value>(g);
      }
    }
  };

  /// Its results are held as a pairing's is.
  struct InTorus : AsClass {
    static Value store(const Projective& e) {
      return stores_torus ? AsClass::store(e) : InField::store(e.to_field());
    }
  };

  /// Elements stay elements, and anything with a class gives a class.
  struct EitherLaw {
    using Classes = LawInView<AsClass, Value>;
    using Elements = LawInView<InField, Value>;

    static Value multiply(const Value& a, const Value& b) {
      return holds_class(a) || holds_class(b) ? Classes::multiply(a, b) : Elements::multiply(a, b);
    }
    static Value square(const Value& a) { return holds_class(a) ? Classes::square(a) : Elements::square(a); }
    static Value cube(const Value& a) { return holds_class(a) ? Classes::cube(a) : Elements::cube(a); }
    /// It is the conjugate either way.
    static Value inverse(const Value& a) {
      Value conjugate = a;
      auto& c1 = detail::Storage::of(conjugate).value.c1;
      c1 = same_bits<std::remove_reference_t<decltype(c1)>>(-same_bits<typename E::Half>(c1));
      return conjugate;
    }
    static bool equal(const Value& a, const Value& b) {
      return holds_class(a) || holds_class(b) ? Classes::equal(a, b) : Elements::equal(a, b);
    }
    static Value product(std::span<const Value> values) {
      return any_holds_class(values) ? Classes::product(values) : Elements::product(values);
    }
  };

  using Native = std::conditional_t<stores_torus, AsClass, InField>;
  using Law = std::conditional_t<stores_torus, LawInView<AsClass, Value>, EitherLaw>;
  using Fast = AsClass;
  using Tabled = InTorus;
  static constexpr const auto& straus = Backend::straus;
  static constexpr std::size_t table_width = Backend::table_width;

  static Value generator() {
    return detail::computed_once([] { return Backend::generator(); });
  }
  static Value hash(Message message, Message tag) { return Native::store(Backend::hash(message, tag)); }

  static Value power(const Value& g, const Scalar& k, const Options& options, detail::Timing timing) {
    if (options.method == Method::trace) {
      return InField::store(power_by_traces<Backend::Exponents::radix>(InField::load(g), k.limbs()));
    }
    // A class is first taken to the field, where squares are cheaper, unless it needs too few of them.
    const bool prefers_torus = stores_torus || (has_many_parts && !is_digit_method(options.method)) ||
                               (holds_class(g) && timing == detail::Timing::variable &&
                                SignedExponent(k).bits <= small_exponent_bits);
    const bool in_torus = options.representation == Representation::automatic
                              ? prefers_torus
                              : options.representation == Representation::torus;
    if (!in_torus) return power_as<InField>(g, k, options.method, timing);
    const Value power = power_as<AsClass>(g, k, options.method, timing);
    return holds_class(g) ? power : InTorus::store(AsClass::load(power));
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
    if constexpr (stores_torus) {
      for (std::size_t i = 0; i < values.size(); ++i) out[i] = AsClass::store(values[i].projective());
    } else {
      using Half = typename E::Half;
      core::Scratch<Half> norms(values.size());
      for (std::size_t i = 0; i < values.size(); ++i)
        norms[i] = core::select(values[i].is_infinite != 0, Half(), affine_norm<E>(values[i].x.square()));
      for_each_inverse<Half>(
          values.size(), [&](std::size_t i) -> const Half& { return norms[i]; },
          [&](std::size_t i, const Half& inverse) {
            out[i] = InField::store(affine_to_field<E>(values[i].x, inverse));
          });
    }
  }

  /// In the full form.
  static void encode(std::span<const Value> values, Form form, std::span<std::uint8_t> out) {
    const Slots<std::uint8_t> slot{out, Value::size(form)};
    const bool has_classes = any_holds_class(values);
    core::Scratch<E> elements(values.size());
    core::Scratch<Projective> classes(has_classes ? values.size() : 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (has_classes) {
        classes[i] = AsClass::load(values[i]);
      } else {
        elements[i] = held<E>(values[i]);
      }
    }
    if (has_classes) to_field<E>(classes.span(), elements.span());
    for (std::size_t i = 0; i < values.size(); ++i) Backend::write(elements[i], slot(i));
  }

  /// From the full form, with only the checks of from_field().
  static DecodeProgress decode(Bytes bytes, Form form, detail::Membership /*membership*/,
                               std::span<Value> out) {
    const Slots<const std::uint8_t> slot{bytes, Value::size(form)};
    DecodeProgress progress{out.size()};
    refine(progress, [&](std::size_t i) {
      E g;
      const DecodeFailure reason = Backend::read(slot(i), g);
      return reason == DecodeFailure::none ? from_field(g, out[i]) : reason;
    });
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
  CHAR3_INLINE static Value power_as(const Value& base, const Scalar& k, Method method,
                                     detail::Timing timing) {
    return power_in<View>(base, [&](Product& g) {
      if (is_digit_method(method)) return power_by_digits(g, Exponent(k).limbs(), method);
      Backend::template split_power<typename View::Group>(g, k, method, timing);
    });
  }
};

}  // namespace char3::algo

// Why an input was refused, and what it would be valid as.
#include <char3/bn/curves.hpp>

#include <utility>

#include "dialects/binary.hpp"
#include "dialects/numbers.hpp"
#include "dialects/text.hpp"

namespace char3 {
namespace dialects {
namespace {

struct Input {
  Dialect dialect;
  Bytes bytes;
  Spelling spelling;

  [[nodiscard]] bool is_valid_for(Slot& slot) const {
    return !detail::forms_in(slot, dialect).empty() &&
           detail::decode_in(slot, dialect, bytes, spelling) == DecodeFailure::none;
  }
};

/// As in "in the dialect arkworks or mcl"; empty if there is none.
std::string valid_dialects(Slot& slot, const Input& input, std::optional<Dialect> skipped = {}) {
  std::string text;
  for (const Dialect dialect : all_dialects) {
    if (dialect != skipped && Input{dialect, input.bytes, input.spelling}.is_valid_for(slot))
      text.append(text.empty() ? "in the dialect " : " or ").append(name(dialect));
  }
  return text;
}

/// The same on the other curve that is called BN254, if this build has it.
std::string valid_sibling(const Expected& group, const Input& input) {
  constexpr auto is_bn254 = [](std::string_view curve) {
    return curve == AltBn128Parameters::name || curve == Bn254NogamiParameters::name;
  };
  std::string text;
  const auto attempt = [&](auto&& slot) {
    const std::string curve = "on " + std::string(slot.group().curve());
    if (input.is_valid_for(slot)) {
      text = curve;
    } else if (const std::string others = valid_dialects(slot, input, input.dialect); !others.empty()) {
      text = curve + " " + others;
    }
  };
  BnCurves::for_each([&]<class C>(C /*curve*/) {
    if constexpr (is_bn254(C::name)) {
      if (group.is_family() || !is_bn254(group.curve()) || group.curve() == C::name) return;
      if (group.subject() == Subject::g1) attempt(detail::TypedSlot<typename C::G1>());
      if (group.subject() == Subject::g2) attempt(detail::TypedSlot<typename C::G2>());
      if (group.subject() == Subject::gt) attempt(detail::TypedSlot<typename C::GT>());
    }
  });
  return text;
}

/// A mistake in the order of a value's numbers: within bytes `begin` to `end` of char3's own encoding, the
/// halves of each `block` bytes have changed places.
struct Swap {
  std::string_view words;
  std::size_t block;
  std::size_t begin = 0;
  std::size_t end = SIZE_MAX;
};

/// Undoes a Swap before it reads, and so serves every dialect.
class UnswappingSlot final : public Slot {
 public:
  UnswappingSlot(Slot& slot, const Swap& swap)
      : Slot(slot.group(), slot.default_form()), slot_(&slot), swap_(swap) {}

  DecodeFailure read(Bytes bytes, Membership membership) override {
    const std::size_t end = std::min(swap_.end, bytes.size());
    if (swap_.begin + swap_.block > end) return DecodeFailure::wrong_length;
    ByteString own(bytes.begin(), bytes.end());
    const std::size_t half = swap_.block / 2;
    for (std::size_t at = swap_.begin; at + swap_.block <= end; at += swap_.block)
      std::swap_ranges(&own[at], &own[at + half], &own[at + half]);
    if (bytes.size() == group().size(Form::short_point)) {  // its flags may have moved with x, or not
      const std::uint8_t flags = own[half] & own_flags(*slot_).mask;
      own[half] ^= flags;
      own[0] |= flags;
    }
    return slot_->read(own, membership);
  }
  [[nodiscard]] ByteString write(Form form) const override { return slot_->write(form); }
  [[nodiscard]] bool is_identity() const override { return slot_->is_identity(); }
  void set_identity() override { slot_->set_identity(); }
  void invert() override { slot_->invert(); }
  [[nodiscard]] const void* storage() const override { return slot_->storage(); }

 private:
  Slot* slot_;
  Swap swap_;
};

std::vector<Swap> likely_swaps(const Expected& group) {
  if (is_ternary(group)) return {};
  const std::size_t coordinate = group.size(Subject::g2, Form::short_point);  // 0 where there is no tower
  std::vector<Swap> swaps;
  if (is_point(group)) swaps.push_back({"with x and y swapped", group.size(Form::long_point)});
  if (coordinate != 0 && group.subject() == Subject::g2) {
    swaps.push_back({"with the halves of each coordinate swapped", coordinate});
    swaps.push_back({"with the halves of x swapped; check whether the halves of each coordinate are swapped",
                     coordinate, 0, coordinate});
    swaps.push_back({"with the halves of y swapped; check whether the halves of each coordinate are swapped",
                     coordinate, coordinate});
  }
  if (coordinate != 0 && group.subject() == Subject::gt) {
    swaps.push_back({"with the halves of each coefficient swapped", coordinate});
    swaps.push_back({"with its halves swapped", group.size(Form::full)});
  }
  return swaps;
}

/// A slip that explains the input in its own dialect; empty if there is none.
std::string valid_repair(Slot& slot, const Input& input, Bytes binary) {
  for (const Swap& swap : likely_swaps(slot.group())) {
    UnswappingSlot unswapping(slot, swap);
    if (input.is_valid_for(unswapping)) return std::string(swap.words);
  }
  if (is_text(input.dialect)) return {};
  if (binary.size() > 1 && binary.size() == slot.group().size(Form::long_point) + 1 && binary[0] == 4 &&
      Input{input.dialect, binary.subspan(1), Spelling::raw}.is_valid_for(slot))
    return "without its leading 04";
  if (input.spelling == Spelling::raw && Input{input.dialect, input.bytes, Spelling::hex}.is_valid_for(slot))
    return "as hex, which from_text() reads";
  return {};
}

/// For zeros of the length of a form, which were likely meant as the identity: how it is written, as in
/// "infinity is c0 and then zeros". Empty for any other input.
std::string identity_for_zeros(Slot& slot, Dialect dialect, Bytes binary) {
  // blstrs has no identity.
  if (is_text(dialect) || dialect == Dialect::blstrs || !is_all_zeros(binary)) return {};
  const std::vector<Form> forms = detail::forms_in(slot, dialect);
  const auto form =
      std::ranges::find(forms, binary.size(), [&](Form each) { return slot.group().size(each); });
  if (binary.empty() || form == forms.end()) return {};
  slot.set_identity();
  const ByteString identity = write_binary(slot, dialect, *form);
  const auto mark = std::ranges::find_if(identity, [](std::uint8_t byte) { return byte != 0; });
  if (mark == identity.end()) return {};
  const std::string subject = is_point(slot.group()) ? "infinity is " : "the identity is ";
  const std::string byte = to_hex(Bytes(mark, 1));
  if (mark == identity.begin()) return subject + byte + " and then zeros";
  if (mark + 1 == identity.end()) return subject + "zeros and then " + byte;
  return subject + "zeros with " + byte + " as byte " + std::to_string(mark - identity.begin());
}

std::string cause_of(const Slot& slot, Dialect dialect, DecodeFailure reason, std::size_t size) {
  if (!is_text(dialect)) return slot.group().only(detail::forms_in(slot, dialect)).cause(reason, size);
  const bool is_layout = reason == DecodeFailure::wrong_count || reason == DecodeFailure::bad_brackets ||
                         reason == DecodeFailure::bad_flags;
  return slot.group().cause(reason, 0) +
         (is_layout ? ": it takes " + text_layout(slot.group(), dialect) : "");
}

}  // namespace
}  // namespace dialects

void detail::refuse_input(Slot& slot, Dialect dialect, Bytes input, Spelling spelling, DecodeFailure reason) {
  const dialects::Input given{dialect, input, spelling};
  dialects::ByteString unhexed;
  if (spelling == Spelling::hex) {
    if (const auto bytes = try_from_hex(dialects::characters_of(input))) unhexed = *bytes;
  }
  const Bytes binary = spelling == Spelling::hex ? Bytes(unhexed) : input;

  std::string message = "not " + slot.group().what();
  if (dialect != Dialect::char3) message.append(" in the dialect ").append(name(dialect));
  if (const std::string identity = dialects::identity_for_zeros(slot, dialect, binary); !identity.empty()) {
    throw DecodeError(reason, 0,
                      message + ": " + std::string(describe(reason)) + "; it is all zeros, but " + identity);
  }
  message.append(": ").append(dialects::cause_of(slot, dialect, reason, binary.size()));
  std::string_view separator = message.ends_with('?') ? " It would be valid " : "; it would be valid ";
  for (const std::string& reading :
       {dialects::valid_dialects(slot, given, dialect), dialects::valid_sibling(slot.group(), given),
        dialects::valid_repair(slot, given, binary)}) {
    if (!reading.empty()) message.append(std::exchange(separator, ", or ")).append(reading);
  }
  throw DecodeError(reason, 0, message);
}

}  // namespace char3

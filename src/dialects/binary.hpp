// The dialects of bytes. Callers have checked that the dialect has the group.
#pragma once

#include <char3/prime/family.hpp>

#include "dialects/catalogue.hpp"

namespace char3::dialects {

/// In one of the dialect's forms. Throws std::invalid_argument for a value that it cannot write.
ByteString write_binary(const Slot& slot, Dialect dialect, Form form);
/// In any of them.
DecodeFailure read_binary(Slot& slot, Dialect dialect, Bytes bytes);

/// The flags of char3's own points, on a tuned curve over a prime field. It sets the slot to the identity.
prime::PointFlags own_flags(Slot& slot);

}  // namespace char3::dialects

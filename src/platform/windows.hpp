// The headers of Windows, without the macros that would take names of ours.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// This one needs the first.
#include <bcrypt.h>

#include <system_error>

namespace char3::platform {

/// Throws std::system_error with this text for the status of a call that failed.
inline void require_success(NTSTATUS status, const char* complaint) {
  if (status < 0) throw std::system_error(static_cast<int>(status), std::system_category(), complaint);
}

}  // namespace char3::platform

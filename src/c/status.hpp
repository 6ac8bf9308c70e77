// Exceptions as the statuses and messages of the C interface.
#pragma once

#include "c/buffers.hpp"

namespace char3::c {

/// The status for the exception that is being handled, whose text becomes this thread's message.
char3_status status_of_exception() noexcept;

template <class Work>
char3_status guarded(const Work& work) noexcept {
  try {
    work();
    return CHAR3_OK;
  } catch (...) {
    return status_of_exception();
  }
}

/// work(values), for the Values of a curve.
template <class Work>
char3_status on_curve(const char3_curve* curve, const Work& work) noexcept {
  return guarded([&] { work(Values(curve)); });
}

}  // namespace char3::c

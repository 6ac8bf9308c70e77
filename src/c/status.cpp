#include "c/status.hpp"

#include <cstdio>

namespace char3::c {
namespace {

// It has no destructor, so a call from another thread-local's destructor still finds it.
thread_local std::array<char, 1024> last_message{};

char3_status failure(char3_status status, const char* text) {
  std::snprintf(last_message.data(), last_message.size(), "%s", text);
  return status;
}

}  // namespace

char3_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const DecodeError& error) {
    return failure(CHAR3_BAD_ENCODING, error.what());
  } catch (const std::domain_error& error) {
    return failure(CHAR3_NO_INVERSE, error.what());
  } catch (const std::logic_error& error) {
    return failure(CHAR3_BAD_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return failure(CHAR3_NO_MEMORY, "there is not enough memory");
  } catch (const std::exception& error) {
    return failure(CHAR3_SYSTEM_ERROR, error.what());
  }
}

}  // namespace char3::c

const char* char3_message() { return char3::c::last_message.data(); }

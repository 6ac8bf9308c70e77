#include <char3/secret.hpp>

#include <cstring>

void char3::detail::wipe_bytes(void* bytes, std::size_t size) noexcept {
  if (size != 0) explicit_bzero(bytes, size);
}

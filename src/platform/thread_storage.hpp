// Storage of a thread that destructors may use too.
#pragma once

#include <pthread.h>

#include <char3/detail/once.hpp>

#include <system_error>

namespace char3::platform {

/// This thread's one T. It is not a thread_local object, since another's destructor could then outlive it. A
/// key's value is freed after all of those, and that of the main thread never is.
template <class T>
T& of_this_thread() {
  static thread_local T* value = nullptr;
  if (value != nullptr) return *value;
  const pthread_key_t key = detail::computed_once([] {
    pthread_key_t created{};
    const int error = pthread_key_create(&created, [](void* own) {
      value = nullptr;  // macOS may have reset it already
      delete static_cast<T*>(own);
    });
    if (error != 0)
      throw std::system_error(error, std::generic_category(), "no key for thread-local storage");
    return created;
  });
  value = new T;
  pthread_setspecific(key, value);
  return *value;
}

}  // namespace char3::platform

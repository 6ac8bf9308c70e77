#include <char3/counting.hpp>

namespace char3 {

OperationCounts& detail::operations_so_far() {
  static thread_local OperationCounts counts;
  return counts;
}

}  // namespace char3

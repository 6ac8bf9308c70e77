#include <char3/operation_counts.hpp>

namespace char3 {

OperationCounts& detail::operations_so_far() {
  static thread_local OperationCounts counts;
  return counts;
}

}  // namespace char3

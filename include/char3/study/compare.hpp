/// \file
/// Times curves side by side on this machine, as `char3 compare` does. Link `char3::study`.
#pragma once

#include <char3/any/curve.hpp>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

namespace char3 {

/// The time of one operation, over several rounds.
struct Measurement {
  double microseconds = 0;       ///< the median of the rounds
  double spread = 0;             ///< the width of their middle half, as a fraction of the median
  std::optional<double> cycles;  ///< their median too; only on one thread, and if the system counts cycles

  /// From the figures of each round. Throws std::invalid_argument if there are no times.
  static Measurement of(std::vector<double> microseconds, std::vector<double> cycles = {});

  /// Whether the spread is above a tenth, so that small differences mean nothing.
  [[nodiscard]] bool is_noisy() const { return spread > 0.1; }
};

/// One curve with one set of choices. A time is absent, or a size is 0, if the curve has no such thing.
struct CompareRow {
  std::string curve;                           ///< its name
  Kernel kernel = Kernel::automatic;           ///< the one that ran
  Algorithm algorithm = Algorithm::automatic;  ///< of the pairings and the Miller loop
  Method method = Method::automatic;           ///< of the power and the multiples
  unsigned threads = 1;                        ///< of the batch; never 0

  std::optional<Measurement> pairing;               ///< with its encoding, as for `compress`
  std::optional<Measurement> miller_loop;           ///< its first half; on a ternary curve, only of eta_t
  std::optional<Measurement> final_exponentiation;  ///< its second half, likewise
  std::optional<Measurement> batch_pairing;         ///< one `pairing` among many; only on a tuned curve
  std::optional<Measurement> gt_power;              ///< by pow_vartime()
  std::optional<Measurement> g1_multiple;           ///< by mul_vartime()
  std::optional<Measurement> g2_multiple;           ///< likewise; absent if G2 is G1
  std::optional<Measurement> compress;    ///< encoding as `t6`, or as `t2` if the curve is not tuned
  std::optional<Measurement> decompress;  ///< decoding that, with the test of membership

  std::size_t g1_bytes = 0;    ///< in the default form
  std::size_t g2_bytes = 0;    ///< likewise
  std::size_t full_bytes = 0;  ///< of an element of GT, in Form::full
  std::size_t t2_bytes = 0;    ///< in Form::t2
  std::size_t t6_bytes = 0;    ///< in Form::t6
  std::size_t x6_bytes = 0;    ///< in Form::x6

  std::string security;    ///< Security::summary
  int security_bits = 0;   ///< Security::bits
  bool is_broken = false;  ///< Security::is_broken

  Representation representation = Representation::automatic;  ///< of the power
  std::string family;                                         ///< AnyCurve::family()
  int embedding_degree = 0;                                   ///< k
  std::size_t order_bits = 0;                                 ///< the length of the order
  std::size_t field_bits = 0;                                 ///< that of q, for the field F_q of G1

  /// One product of the public field type for F_q. Like the next three it is there only on a tuned curve, and
  /// in the rows of its default kernel, since those types have no choice.
  std::optional<Measurement> field_product;
  std::optional<Measurement> twist_product;  ///< in the field of G2, if that is larger
  std::optional<Measurement> half_product;   ///< in F_{q^(k/2)}, which holds a compressed value
  std::optional<Measurement> full_product;   ///< in F_{q^k}
};

/// \cond
namespace detail {

struct ComparedOperation {
  const char* key;      // in CSV, JSON and Python
  const char* heading;  // for people
  std::optional<Measurement> CompareRow::*time;
};

inline constexpr std::array<ComparedOperation, 13> compared_operations{
    {{"pairing", "pairing", &CompareRow::pairing},
     {"batch_pairing", "in batch", &CompareRow::batch_pairing},
     {"gt_power", "GT power", &CompareRow::gt_power},
     {"g1_multiple", "G1 multiple", &CompareRow::g1_multiple},
     {"compress", "compress", &CompareRow::compress},
     {"decompress", "decompress", &CompareRow::decompress},
     {"miller_loop", "Miller loop", &CompareRow::miller_loop},
     {"final_exponentiation", "final exp.", &CompareRow::final_exponentiation},
     {"g2_multiple", "G2 multiple", &CompareRow::g2_multiple},
     {"field_product", "in F_q", &CompareRow::field_product},
     {"twist_product", "in G2's field", &CompareRow::twist_product},
     {"half_product", "in F_q^(k/2)", &CompareRow::half_product},
     {"full_product", "in F_q^k", &CompareRow::full_product}}};

}  // namespace detail
/// \endcond

/// How far compare() has come.
struct CompareProgress {
  std::string_view curve;  ///< the one that it turns to now
  std::size_t done = 0;    ///< the steps that are finished
  std::size_t total = 0;   ///< all steps: for each curve, one to prepare it and one a round
};

/// What compare() varies. A curve gets a row for each combination of the choices that it and the CPU offer.
struct CompareOptions {
  std::vector<Kernel> kernels{Kernel::automatic};           ///< for every time
  std::vector<Algorithm> algorithms{Algorithm::automatic};  ///< for pairings
  std::vector<Method> methods{Method::automatic};           ///< for powers and multiples
  std::vector<unsigned> threads{1};                         ///< for batches; 0 means one a core
  unsigned rounds = 9;                                      ///< how often everything is timed
  /// Called on the caller's thread before each step. An exception from it ends compare().
  std::function<void(const CompareProgress&)> progress{};
  std::vector<Representation> representations{Representation::automatic};  ///< for powers in GT
};

/// Times the curves, in about a second each. Other load on the machine changes the figures little: each round
/// gives every operation of every row a turn, and counts only the time in which the processor works on it.
/// So a batch on several threads gets the time that it takes when the cores are free.
///
/// Rows that differ only in choices that do not concern an operation share its Measurement. Throws
/// std::invalid_argument, before any timing, for no rounds, or if a curve offers nothing from one of the
/// lists.
std::vector<CompareRow> compare(const std::vector<AnyCurve>& curves, const CompareOptions& options = {});

}  // namespace char3

#pragma GCC visibility pop

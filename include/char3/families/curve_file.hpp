/// \file
/// A file of curves, of which only those that are asked for are checked.
#pragma once

#include <char3/families/curve.hpp>

#include <functional>

#pragma GCC visibility push(default)

namespace char3::families {

/// The sections of a curve file, or a parameter file of PBC's; see docs/families.md. A file with no [name]
/// line holds one curve, named after the file's stem. Reading takes time linear in its size, and does no
/// arithmetic. Immutable: copies share the text, and so can threads.
class CurveFile {
 public:
  /// Told of each step of a check as it starts, in words such as "testing that p is prime".
  using Progress = std::function<void(std::string_view step)>;

  /// Throws CurveError for a file that cannot be read, is above 1 MiB, has a bad line, or has a type of PBC's
  /// other than a, d, f and g.
  static CurveFile load(const std::string& path);
  /// The same from text. Messages call it `source`, whose stem names a curve that has no [name] line.
  static CurveFile parse(std::string_view text, std::string_view source = "<text>");

  /// The names of its curves, in order. They live as long as the file.
  [[nodiscard]] std::vector<std::string_view> names() const;
  /// Derives and checks one curve, which at the largest sizes takes some seconds. Letter case does not
  /// matter. Throws CurveError.
  [[nodiscard]] Curve curve(std::string_view name, const Progress& progress = {}) const;

  /// \cond
  CurveFile(const CurveFile&) = default;  // also for moves, so that none is ever left empty
  CurveFile& operator=(const CurveFile&) = default;
  ~CurveFile() = default;
  /// \endcond

 private:
  struct Sections;
  explicit CurveFile(std::shared_ptr<const Sections> sections) : sections_(std::move(sections)) {}

  std::shared_ptr<const Sections> sections_;
};

}  // namespace char3::families

#pragma GCC visibility pop

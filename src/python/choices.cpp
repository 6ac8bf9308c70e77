#include "python/choices.hpp"

namespace char3::python {

std::size_t place_among(nb::handle word, std::string_view what, std::span<const std::string_view> names) {
  const std::string_view text = text_of(word, what);
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  constexpr std::size_t longest_quoted =
      24;  // more is no slip in a name, and may be a key in the wrong place
  std::string message =
      std::string(what) + " cannot be " +
      (text.size() <= longest_quoted ? "'" + std::string(text) + "'"
                                     : "a text of " + std::to_string(text.size()) + " bytes");
  for (const std::string_view& each : names)
    message.append(&each == names.data() ? "; choose from: " : ", ").append(each);
  throw std::invalid_argument(message);
}

std::optional<Form> form_of(nb::handle word) {
  return word.is_none() ? std::nullopt : std::optional(choice_of<Form>(word, "form"));
}

unsigned threads_of(nb::handle count, std::string_view what) { return count_of(count, what, 1024); }

Options options_of(const nb::kwargs& keywords) {
  Options options;
  for (const auto& [keyword, value] : keywords) {
    const std::string_view key = text_of(keyword, "a keyword");
    const auto set = [&, given = value]<class T>(T& option) {
      if (given.is_none()) return;
      if constexpr (std::is_enum_v<T>) {
        option = choice_of<T>(given, key);
      } else {
        option = threads_of(given, key);
      }
    };
    if (key == "kernel") {
      set(options.kernel);
    } else if (key == "algorithm") {
      set(options.algorithm);
    } else if (key == "method") {
      set(options.method);
    } else if (key == "representation") {
      set(options.representation);
    } else if (key == "threads") {
      set(options.threads);
    } else {
      throw nb::type_error(("unexpected keyword '" + std::string(key) +
                            "'; the options are kernel, algorithm, method, representation and threads")
                               .c_str());
    }
  }
  return options;
}

}  // namespace char3::python

// What the dialects of text split their input into.
#pragma once

#include <string>
#include <vector>

namespace char3::dialects {

using Words = std::vector<std::string>;

/// What the dialect `decimal` takes for white space.
inline constexpr const char* punctuation = ",;[]()<>\"'";

/// The words between white space and `ignored`, with each of `kept` as a word of its own. It stops after
/// `most` + 1.
Words words_of(std::string_view text, std::size_t most, const char* ignored = "", const char* kept = "");

/// Digits, with no leading zero.
bool is_plain_decimal(const std::string& word);

/// A word of JSON, which may be a string.
std::string unquoted(const std::string& word);

}  // namespace char3::dialects

// How a line of text falls into words and a comment.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace char3::cli {

/// More than fit the longest line, unless they are too short to be values. It bounds the memory of a record.
inline constexpr std::size_t most_words = std::size_t{1} << 20;

/// A # that is a spreadsheet's cell, such as #N/A, or that lies inside a word, starts no comment.
std::string_view without_comment(std::string_view line);

/// What lies between the separators. It stops after `most_words` + 1.
std::vector<std::string_view> words_of(std::string_view text);

/// The first of a text's words that an empty cell may have moved from its column.
std::optional<std::size_t> first_shifted_word(std::string_view text, std::span<const std::string_view> words);

bool has_brackets(std::string_view text);
/// A list that goes on over several lines would silently become several records.
bool closes_its_brackets(std::string_view text);

/// For a dialect of text: the words with their brackets, and the commas inside those. Every other separator
/// becomes a space.
std::string plain_text(std::string_view text);

}  // namespace char3::cli

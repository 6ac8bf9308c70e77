// Tables for people and for programs. Text stays text in each.
#pragma once

#include <string>
#include <vector>

namespace char3::cli {

struct Column {
  std::string key;                 // in csv and json
  std::string heading;             // for people
  std::vector<std::string> cells;  // one for each row; empty for what is absent
  bool is_text = false;
};

/// At least one, and all of one length.
using Columns = std::vector<Column>;

std::string as_table(const Columns& columns);
std::string as_markdown(const Columns& columns);
std::string as_csv(const Columns& columns);

using Facts = std::vector<std::pair<std::string, std::string>>;

/// An object with the facts, and under `key` a list that has an object for each row.
std::string as_json(const Facts& facts, const std::string& key, const Columns& columns);

}  // namespace char3::cli

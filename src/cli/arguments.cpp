#include "cli/arguments.hpp"

#include <char3/version.hpp>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/program_options.hpp>
#include <charconv>
#include <iomanip>
#include <sstream>

#include "cli/lines.hpp"
#include "platform/cores.hpp"

namespace char3::cli {
namespace {

namespace po = boost::program_options;

struct Option {
  const char* name;
  const char* value;  // null for a flag
  const char* help;
};

struct Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::string_view details;
  std::vector<Option> options;
};

const std::vector<Command>& commands() {
  const Option kernel{
      "kernel", "NAME",
      "the instruction set, such as portable; `char3 info` lists the curve's (default: the fastest)"};
  const Option threads{"threads", "N", "threads to work on; 0 for one a core (default: 1)"};
  const Option curve_file{"curve-file", "FILE",
                          "look for CURVE in this file of curves, or of PBC; see docs/families.md"};
  const Option from{
      "from", "DIALECT",
      "who wrote the input: char3, arkworks, mcl, mcl-text, blst, blstrs, snarkjs, decimal or noble; see "
      "docs/dialects.md (default: char3, but a 32-byte point of alt_bn128 or bn254_nogami needs it)"};
  const Option to{
      "to", "DIALECT",
      "who will read the output: char3, arkworks, mcl, mcl-text, blst, blstrs, snarkjs, decimal or noble "
      "(default: char3)"};
  const Option gt_form{
      "form", "FORM",
      "of the output: full, t2, t6 or x6; `char3 info` lists the curve's (default: t6, or full on "
      "a research curve; with --to, the dialect's)"};
  const Option any_form{
      "form", "FORM",
      "of the output. For GT: full, t2, t6 or x6; for points: short or long; `char3 info` lists "
      "the curve's (default: t6 and short, but long in G1 of alt_bn128 and bn254_nogami, and full "
      "and long on a research curve; with --to, the dialect's shortest)"};
  static const std::vector<Command> all{
      {"curves", "", "list the curves", "", {}},
      {"info",
       "CURVE",
       "show a curve's parameters, sizes, security and kernels",
       "",
       {{"generators", "WHEN",
         "auto, or always: auto leaves out a generator of G2 that would take a minute or more to derive "
         "(default: auto)"},
        to,
        curve_file,
        kernel}},
      {"compare",
       "[CURVE...]",
       "time curves side by side on this machine",
       "Without a CURVE, every tuned curve, or those of --curve-file.\nA LIST is names with commas between "
       "them, or all. Each curve gets a row for each combination that it offers.",
       {{"format", "FORMAT", "table, markdown, csv or json (default: table)"},
        {"kernel", "LIST", "instruction sets; `char3 info` lists the curve's (default: the fastest)"},
        {"algorithm", "LIST", "of pairings, as for `char3 pair` (default: the fastest)"},
        {"method", "LIST", "of powers and multiples, as for `char3 pow` and `mul` (default: the fastest)"},
        {"representation", "LIST",
         "field or torus: the group in which a power in GT works (default: the faster)"},
        {"threads", "N,...", "numbers of threads for the batch; 0 for one a core (default: 1)"},
        {"rounds", "N", "how often to time everything (default: 9)"},
        curve_file}},
      {"count",
       "CURVE",
       "count the base-field operations of each algorithm and method",
       "CURVE must be a tuned curve.",
       {{"format", "FORMAT", "table, csv or json (default: table)"}}},
      {"row",
       "[FAMILY] SIZE",
       "find rows for fields.txt, each of which adds a tuned curve",
       "Without a FAMILY, SIZE is the m of a field F_{3^m}, at most 2000.\nFAMILY is bn, bls12 or bls24, and "
       "SIZE is then "
       "the bits of p, at most 640. The best row comes first.",
       {{"count", "N", "the most rows to find, up to 100 (default: all ternary ones, or 3)"}}},
      {"random",
       "CURVE",
       "write random elements",
       "A scalar is written as its bytes: put 0x before it to use it as K.",
       {{"group", "GROUP", "g1, g2, gt or scalar (default: g1)"},
        to,
        any_form,
        {"count", "N", "how many (default: 1)"},
        {"seed", "N", "repeat the same output; never for secrets (default: the system's generator)"},
        curve_file,
        kernel,
        threads}},
      {"pair",
       "CURVE [FILE]",
       "compute pairings",
       "A record is P Q, or several such pairs for their product.",
       {from,
        to,
        gt_form,
        {"algorithm", "NAME",
         "ternary curves: bkls, duursma-lee, refined, pebbled or eta-t; tuned prime curves: projective or "
         "affine "
         "(default: the fastest)"},
        {"pairing", "NAME",
         "default, or exact for the exponent (p^12-1)/r on a tuned prime curve. Over a prime field also "
         "tate, weil, "
         "ate, twisted-ate, optimal-ate or optimal-twisted-ate"},
        {"miller", "NAME", "over a prime field: binary, naf, boxall or boxall-naf"},
        {"coordinates", "NAME", "over a prime field: affine, projective or jacobian"},
        {"denominators", "NAME", "over a prime field: kept or eliminated"},
        {"final-exp", "NAME",
         "over a prime field: naive, hard-naive, interleaving, avanzi-mihailescu, nogami-kato or scott; "
         "scott-power for the power of the pairing that `char3 info` states; none for the unreduced value"},
        curve_file,
        kernel,
        threads}},
      {"pow",
       "CURVE [FILE]",
       "raise elements of GT to powers",
       "A record is G K, where K is a decimal or 0x integer.",
       {from,
        to,
        gt_form,
        {"method", "NAME",
         "ternary, nonary, window, frobenius, always, trace, or units on a ternary curve (default: the "
         "fastest; on a tuned prime curve always, the constant-time one)"},
        {"representation", "NAME", "field or torus: the group to work in (default: the faster)"},
        curve_file,
        kernel,
        threads}},
      {"mul",
       "CURVE [FILE]",
       "multiply points by scalars",
       "A record is P K, where K is a decimal or 0x integer.",
       {{"group", "GROUP", "g1 or g2 (default: g1)"},
        from,
        to,
        any_form,
        {"method", "NAME",
         "ternary, nonary, window, frobenius, always, or units or tau on a ternary curve (default: the "
         "fastest; on a tuned prime curve always, the constant-time one)"},
        curve_file,
        kernel,
        threads}},
      {"convert",
       "CURVE [FILE]",
       "check values and write them in another form or dialect",
       "A record is one value, in any form. In mcl-text, snarkjs and decimal it is a line of text.",
       {{"group", "GROUP", "g1, g2, gt or scalar (default: gt)"},
        from,
        to,
        any_form,
        curve_file,
        kernel,
        threads}},
      {"hash",
       "CURVE [FILE]",
       "hash messages to a group",
       "Every line is a message: its UTF-8 text, less the line end.",
       {{"dst", "TAG", "the domain tag, which names your application (required)"},
        {"hex", nullptr, "each line is the hex of a message, which may be any bytes"},
        {"group", "GROUP", "g1, g2, gt or scalar (default: the group that the tag names, or else g1)"},
        to,
        any_form,
        curve_file,
        kernel,
        threads}},
      {"evm",
       "OPERATION [FILE]",
       "run Ethereum's precompiles (EIP-196, EIP-197 and EIP-2537)",
       "OPERATION is add, mul or pairing on alt_bn128, or on bls12_381 one of bls12-g1add, bls12-g2add, "
       "bls12-g1msm, "
       "bls12-g2msm, bls12-pairing, bls12-map-g1 and bls12-map-g2.\nA record is the precompile's input; 0x "
       "is the empty input.",
       {kernel, threads}},
  };
  return all;
}

std::string overview() {
  std::ostringstream text;
  text << "Usage: char3 COMMAND CURVE [OPTIONS] [FILE]\n\n"
          "Pairings with compressed values. Reads records from FILE or standard input, one a line, and "
          "writes\n"
          "a line of hex for each. The ternary curves (f3_*) are broken: never use them for "
          "secrets.\n\nCommands:\n";
  for (const Command& command : commands())
    text << "  " << std::left << std::setw(9) << command.name << command.summary << '\n';
  text << "\nExample:\n  char3 random f3_97 --count 2 | paste -s | char3 pair f3_97\n\n"
          "See `char3 COMMAND --help` for a command's records and options, and `char3 --version`.\n"
          "Status: 0 on success, 1 for a bad record or a failed read or write, 2 for a wrong call.\n";
  return text.str();
}

std::string help(const Command& command, const po::options_description& options) {
  std::ostringstream text;
  text << "Usage: char3 " << command.name << (command.operands.empty() ? "" : " ") << command.operands
       << " [OPTIONS]\n\n"
       << "To " << command.summary << ". " << command.details << '\n';
  if (command.operands.ends_with("[FILE]") && command.name != "hash") {
    text << "Values are hex, unless their dialect is text, and are separated by spaces, tabs, commas, "
            "semicolons or brackets. Blank lines and # "
            "comments are skipped.\n";
  }
  text << '\n' << options;
  return text.str();
}

std::optional<Arguments> parse_command(const Command& command, const std::vector<std::string>& words) {
  po::options_description options("Options", 100);
  for (const Option& option : command.options) {
    if (option.value == nullptr) {
      options.add_options()(option.name, option.help);
    } else {
      options.add_options()(option.name, po::value<std::string>()->value_name(option.value), option.help);
    }
  }
  options.add_options()("help,h", "show this help");
  const auto parsed = po::command_line_parser(words)
                          .options(options)
                          .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
                          .run();
  po::variables_map values;
  po::store(parsed, values);
  if (values.contains("help")) {
    write_output(help(command, options));
    return std::nullopt;
  }

  Arguments arguments{
      std::string(command.name), po::collect_unrecognized(parsed.options, po::include_positional), {}};
  for (const auto& [option, value] : values) arguments.options[option] = value.as<std::string>();
  for (const po::option& option : parsed.options) {
    const auto& tokens = option.original_tokens;
    if (tokens.size() == 2 && tokens[1].starts_with("--"))
      throw UsageError(tokens[0] + " needs a value before " + tokens[1]);
  }
  const auto& operands = arguments.operands;
  const std::size_t most = command.operands.empty()                               ? 0
                           : command.operands.find(' ') == std::string_view::npos ? 1
                                                                                  : 2;
  if (operands.size() > most && !command.operands.ends_with("...]")) {
    throw UsageError("too many operands; the call is: char3 " + arguments.command + " " +
                     std::string(command.operands) +
                     (command.operands.ends_with("[FILE]") ? ", and the records go in FILE" : ""));
  }

  return arguments;
}

/// A negative scalar on the command line looks like an option, and may be a secret.
std::string problem_of(const po::error& error) {
  const auto* unknown = dynamic_cast<const po::unknown_option*>(&error);
  return unknown != nullptr && unknown->get_option_name().find_first_of("0123456789") == 1
             ? "a number is not an option"
             : error.what();
}

}  // namespace

std::string joined(const Names& names) {
  constexpr std::size_t most = 100;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
    text.append(i == 0 ? "" : ", ").append(names[i]);
  return names.size() > most ? text + ", and " + std::to_string(names.size() - most) + " more" : text;
}

std::size_t index_among(std::string_view what, const std::string& given, const Names& valid) {
  for (std::size_t i = 0; i < valid.size(); ++i) {
    if (boost::iequals(given, valid[i])) return i;
  }
  refuse_choice(what, given, valid);
}

void refuse_choice(std::string_view what, const std::string& given, const Names& valid) {
  if (valid.empty()) throw UsageError(std::string(what) + " does not apply to this curve");
  const std::string problem = given.empty() ? " is missing" : " cannot be '" + given + "' here";
  throw UsageError(std::string(what) + problem + "; choose from: " + joined(valid));
}

std::string_view Arguments::word(const std::string& option, const Names& valid) const {
  const auto found = options.find(option);
  return valid[found == options.end() ? 0 : index_among("--" + option, found->second, valid)];
}

std::optional<std::uint64_t> Arguments::number(const std::string& option, std::uint64_t largest) const {
  const auto found = options.find(option);
  if (found == options.end()) return std::nullopt;
  const std::string& text = found->second;
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value > largest) {
    throw UsageError("--" + option + " must be a whole number from 0 to " + std::to_string(largest));
  }
  return value;
}

std::vector<Arguments> Arguments::each_of(const std::string& option) const {
  const auto found = options.find(option);
  if (found == options.end()) return {*this};
  std::vector<std::string> values;
  boost::split(values, found->second, [](char letter) { return letter == ','; });
  std::vector<Arguments> each(values.size(), *this);
  for (std::size_t i = 0; i < each.size(); ++i) each[i].options[option] = values[i];
  return each;
}

unsigned Arguments::threads() const {
  const auto asked = static_cast<unsigned>(number("threads", 1024).value_or(1));
  return asked != 0 ? asked : platform::core_count();
}

std::optional<Arguments> parse_arguments(const std::vector<std::string>& words) {
  const std::string first = words.empty() ? "" : words[0];
  if (first == "help" && words.size() > 1) return parse_arguments({words[1], "--help"});
  if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
    write_output(first == "--version" ? "char3 " + std::string(version) + "\n" : overview());
    return std::nullopt;
  }
  Names names;
  for (const Command& command : commands()) names.push_back(command.name);
  const Command& command = commands()[index_among("the command", first, names)];
  try {
    return parse_command(command, {words.begin() + 1, words.end()});
  } catch (const po::error& error) {
    std::string valid;
    for (const Option& option : command.options) valid.append("--").append(option.name).append(", ");
    throw UsageError(problem_of(error) + "; the options of '" + first + "' are: " + valid + "--help");
  }
}

}  // namespace char3::cli

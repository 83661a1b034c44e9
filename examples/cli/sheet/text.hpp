// Text as any editor or spreadsheet saves it. All that needs Unicode is here, and is ICU's work.
#pragma once

#include <string>
#include <string_view>

namespace cli {

/// The bytes of a file, or of standard input for "-". Fails as soon as they pass the limit.
std::string read_file(const std::string& path, std::size_t most_bytes);

/// UTF-8 with LF line ends.
std::string decoded(std::string bytes);

/// For comparing without regard to case, in any script.
std::string case_folded(std::string_view text);

/// By the first letter or digit, in any script: "°C" is a word, "~25%" a figure and "?" neither.
enum class opening : char { neither, word, figure };
opening opening_of(std::string_view text);

} // namespace cli

// A text file as any editor or spreadsheet saves it.
#pragma once

#include <cstddef>
#include <string>

namespace cli {

inline constexpr std::size_t most_file_bytes = 4'000'000;

/// The bytes of a file, or of standard input for "-". Fails as soon as they pass the limit.
std::string read_file(const std::string& path, std::size_t most_bytes = most_file_bytes);

std::string file_in_messages(const std::string& path);

/// UTF-8 with LF line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends.
std::string decoded(std::string bytes);

} // namespace cli

// A file of words to pack, each with a number or a text.
#pragma once

#include "../sheet/numbers.hpp"
#include "value_file.hpp"

namespace cli {

/// The library's, which the file's rows are held to first so that a refusal can name a line.
inline constexpr std::size_t most_words = 20'000;
inline constexpr std::size_t most_word_bytes = 10'000;
inline constexpr std::size_t most_key_bytes = 500'000;

/// The values are `texts`, or else `numbers`.
struct word_file {
    std::vector<std::string> words;
    std::vector<std::string> texts;
    value_column numbers;
};

/// `key` is a heading, or a place from 1.
struct word_options : value_options {
    std::string key;
    bool as_text = false;
};

// value_file.cpp reads headings in the same way, and defines these.
column_list columns_named(const row& header, const std::string& name);
std::string headings_of(const row& header);

word_file parse_words(std::string_view text, const word_options& options);

} // namespace cli

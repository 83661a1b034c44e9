// foregone pack --key: a column of words and their values in, a dictionary out.
#pragma once

#include "pack/word_file.hpp"
#include "results.hpp"

namespace cli {

/// Fails unless each word reads back its value.
template <class Value>
void write_dictionary(const request& asked, std::ostream& out, const word_file& file,
                      const std::vector<Value>& values) {
    std::vector<std::pair<std::string, Value>> entries;
    for (std::size_t i = 0; i != values.size(); ++i) {
        entries.emplace_back(file.words[i], values[i]);
    }
    const auto table = value_of(fg::dictionary_of(entries));
    for (const auto& [word, value] : entries) {
        require(value_of(table.at(word)) == value ? fg::error::none : fg::error::wrong_value);
    }
    const std::string kind = file.texts.empty() ? "numbers" : "text";
    const std::string scale = '1' + std::string(file.numbers.decimals, '0');
    if (asked.format == "text") {
        out << values.size() << (values.size() == 1 ? " word" : " words") << " with " << kind
            << (scale == "1" ? "" : ", stored times " + scale) << ", in " << table.bytes() << " bytes.\n"
            << flash_sentence(table.flash_bytes(target_of(asked)), target_of(asked));
    } else if (asked.format == "c") {
        fg::c_options options = c_options_for(asked, "packed_table", 0);
        if (file.texts.empty()) {
            options.appendix = "\n/* A value is the file's times SCALE. */\n#define " + options.name +
                               "_SCALE " + scale + '\n';
        }
        require(fg::write_c(out, table, options));
    } else {
        write_record(asked, out,
                     {{"n", std::uint64_t{values.size()}},
                      {"values", kind, field::kind::text},
                      {"bytes", table.bytes()},
                      {"scale", scale, field::kind::literal},
                      {"flash_bytes", table.flash_bytes(target_of(asked))}});
    }
}

inline void pack_words(const request& asked, std::ostream& out, const value_options& given) {
    const word_file file = parse_file(asked.text("FILE"), most_value_file_bytes, parse_words,
                                      word_options{given, asked.text("--key"), asked.has("--text")});
    file.texts.empty() ? write_dictionary(asked, out, file, file.numbers.values)
                       : write_dictionary(asked, out, file, file.texts);
}

} // namespace cli

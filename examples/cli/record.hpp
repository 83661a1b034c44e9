// One row of results: named fields, which every output format can spell.
#pragma once

#include <foregone/foregone.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

inline const char* by_outcome(foregone::outcome result, const char* win, const char* loss, const char* draw) {
    return result == foregone::outcome::win ? win : result == foregone::outcome::loss ? loss : draw;
}

struct field {
    /// A numeral is text that spells a number, such as +4: a string in JSON, and as written in CSV.
    enum class kind : std::uint8_t { null, literal, text, numeral };

    std::string_view name; ///< a plain word, which needs no escaping
    std::string value;
    kind type;

    /// A literal is written as it is, so it must be a valid JSON number or bool.
    field(std::string_view key, std::string written, kind as)
        : name(key), value(std::move(written)), type(as) {}

    field(std::string_view key, std::same_as<bool> auto truth)
        : field(key, truth ? "true" : "false", kind::literal) {}
    field(std::string_view key, std::uint64_t number) : field(key, std::to_string(number), kind::literal) {}
    field(std::string_view key, foregone::outcome result)
        : field(key, by_outcome(result, "win", "loss", "draw"), kind::text) {}
    field(std::string_view key, std::optional<std::uint64_t> number)
        : field(number ? field(key, *number) : field(key, "", kind::null)) {}
};

using record = std::vector<field>;

} // namespace cli

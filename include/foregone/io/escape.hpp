// Makes users' text safe in each output format: whatever it holds, it stays text.
#pragma once

#include <string>
#include <string_view>

namespace foregone {
namespace detail {

inline std::string hex_of(unsigned char byte) {
    return {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
}

/// One line of printable ASCII that cannot open or close a comment, or form a trigraph.
inline std::string c_comment_text(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const std::string pair{safe.empty() ? ' ' : safe.back(), letter};
        safe += pair == "*/" || pair == "/*" || pair == "??" ? "\\" : "";
        safe += byte < ' ' || byte > '~' ? "\\x" + hex_of(byte) : std::string{letter};
    }
    return safe;
}

inline bool is_c_identifier(const std::string& name) {
    constexpr std::string_view keywords =
        " _Bool _Complex _Imaginary auto break case char const continue default do double else enum extern"
        " float for goto if inline int long register restrict return short signed sizeof static struct switch"
        " typedef union unsigned void volatile while ";
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return !name.empty() && name.find_first_not_of(allowed) == name.npos &&
           (name[0] < '0' || name[0] > '9') && keywords.find(' ' + name + ' ') == keywords.npos;
}

/// In quotes, with a backslash before any quote or backslash. `spell` gives the text for each other byte.
std::string in_quotes(std::string_view text, const auto& spell) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter}
                                                  : spell(letter, static_cast<unsigned char>(letter));
    }
    return quoted + '"';
}

/// A line break stays one; Graphviz reads entities and backslash codes, so both are disarmed.
inline std::string dot_string(std::string_view text) {
    return in_quotes(text, [](char letter, unsigned char byte) {
        return letter == '\n' ? "\\n" : letter == '&' ? "&amp;" : std::string{byte < ' ' ? ' ' : letter};
    });
}

} // namespace detail

/// `text`, which must be UTF-8, as a JSON string with its quotes.
inline std::string json_string(std::string_view text) {
    return detail::in_quotes(text, [](char letter, unsigned char byte) {
        return byte < ' ' ? "\\u00" + detail::hex_of(byte) : std::string{letter};
    });
}

/// One CSV cell. What a spreadsheet would take for a formula gets an apostrophe, unless it is a `numeral`.
inline std::string csv_cell(std::string_view text, bool numeral = false) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    std::string cell = !numeral && start != text.npos && text.find_first_of("=+-@") == start ? "'" : "";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return text.find_first_of(",;\t\"\r\n") == text.npos ? cell : '"' + cell + '"';
}

} // namespace foregone

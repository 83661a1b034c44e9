// Makes users' text safe in each output format: whatever it holds, it stays text.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace foregone::detail {

inline std::string digits_of(unsigned char byte, unsigned base, unsigned count) {
    std::string digits(count, '0');
    for (unsigned rest = byte; rest != 0; rest /= base) {
        digits[--count] = "0123456789abcdef"[rest % base];
    }
    return digits;
}

/// One line of printable ASCII that cannot open or close a comment, or form a trigraph.
inline std::string c_comment_text(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const char before = safe.empty() ? ' ' : safe.back();
        if (byte < ' ' || byte > '~') {
            safe += "\\x" + digits_of(byte, 16, 2);
            continue;
        }
        if ((before == '*' && letter == '/') || (before == '/' && letter == '*') ||
            (before == '?' && letter == '?')) {
            safe += '\\';
        }
        safe += letter;
    }
    return safe;
}

/// Octal escapes end after three digits, unlike hexadecimal ones.
inline std::string c_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool special = byte < ' ' || byte > '~' || letter == '"' || letter == '\\' || letter == '?';
        quoted += special ? '\\' + digits_of(byte, 8, 3) : std::string(1, letter);
    }
    return quoted + '"';
}

inline bool is_c_identifier(std::string_view name) {
    constexpr std::array keywords{
        "_Bool",    "_Complex", "_Imaginary", "auto",     "break",  "case",   "char",     "const",
        "continue", "default",  "do",         "double",   "else",   "enum",   "extern",   "float",
        "for",      "goto",     "if",         "inline",   "int",    "long",   "register", "restrict",
        "return",   "short",    "signed",     "sizeof",   "static", "struct", "switch",   "typedef",
        "union",    "unsigned", "void",       "volatile", "while"};
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return !name.empty() && name.find_first_not_of(allowed) == std::string_view::npos &&
           (name[0] < '0' || name[0] > '9') &&
           std::find(keywords.begin(), keywords.end(), name) == keywords.end();
}

/// `text` must be UTF-8.
inline std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ') {
            quoted += "\\u" + digits_of(static_cast<unsigned char>(letter), 16, 4);
            continue;
        }
        if (letter == '"' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter;
    }
    return quoted + '"';
}

/// Text that a spreadsheet would take for a formula gets a leading apostrophe; a `numeral` is none.
inline std::string csv_text(std::string_view text, bool numeral = false) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const bool formula = !numeral && start != std::string_view::npos &&
                         std::string_view("=+-@").find(text[start]) != std::string_view::npos;
    std::string field = formula ? "'" : "";
    if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos) {
        return field.append(text);
    }
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return '"' + field + '"';
}

/// A line break stays one; Graphviz reads entities and backslash codes, so both are disarmed.
inline std::string dot_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '\n') {
            quoted += "\\n";
        } else if (letter == '&') {
            quoted += "&amp;";
        } else if (letter == '"' || letter == '\\') {
            quoted += {'\\', letter};
        } else {
            quoted += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return quoted + '"';
}

} // namespace foregone::detail

// The one export model: a C99 header is a list of cell arrays and small functions over them.
#pragma once

#include <foregone/base/error.hpp>
#include <foregone/base/prices.hpp>
#include <foregone/io/c/flash.hpp>
#include <foregone/io/escape.hpp>

#include <map>
#include <ostream>

namespace foregone {

struct c_options {
    std::string name = "foregone_table"; ///< a C identifier; it starts every name in the header
    std::string command{};               ///< how the header was made, for its opening comment
    std::string appendix{};              ///< C text that ends the header, inside its guard, as it is
    chip target = detail::this_chip;     ///< whose flash an exact layout is to spare
};

namespace detail {

inline std::string c_unsigned_type(unsigned bits) {
    return "uint" + std::to_string(8U << bit_width((larger(bits, 1U) - 1) / 8)) + "_t";
}

/// Wide enough on a target whose int has 16 bits, and no wider, for itself and for sums up to `largest`.
inline std::string c_constant(uint64_t number, uint64_t largest = 0) {
    largest = larger(number, largest);
    return std::to_string(number) + (largest > UINT32_MAX ? "ULL" : largest > UINT16_MAX ? "UL" : "U");
}

/// A signed constant.
inline std::string c_signed(int64_t number) {
    const auto size = static_cast<uint64_t>(number < 0 ? ~number : number);
    const std::string suffix = size > INT32_MAX ? "LL" : size > INT16_MAX ? "L" : "";
    return number >= 0                ? std::to_string(size) + suffix
           : (size & (size + 1)) == 0 ? "(-" + std::to_string(size) + suffix + " - 1)"
                                      : "(-" + std::to_string(size + 1) + suffix + ")";
}

/// The type for arithmetic up to `largest`.
inline std::string c_arithmetic_type(uint64_t largest) {
    return largest <= UINT16_MAX ? "unsigned" : c_unsigned_type(bit_width(largest));
}

inline std::string c_signed_twin(const std::string& type) {
    return type == "unsigned" ? "int" : type.substr(1);
}

/// What a placeholder stands for: C text, or a number as a C constant.
struct c_field : std::string {
    using std::string::string;
    c_field(std::string text) : std::string(std::move(text)) {}
    c_field(uint64_t given, uint64_t largest = 0) : std::string(c_constant(given, largest)), number(given) {}

    uint64_t number = 0;
};

using c_fields = std::map<std::string, c_field, std::less<>>;

/// Each layout's C text: a suffix for each of its `arrays`, and a `reader` that defines `@name@_cell` from
/// `@type@`, `@index@`, and each array's `@name@<suffix>_cell(i)` and `@count<suffix>@`. A layout that plans
/// has `describe(shape, fields)`, which adds more; `@type<suffix>@` is then the type of an array's cells.
template <class Layout>
struct c_text;

class c_header {
public:
    explicit c_header(c_options options)
        : options_(std::move(options)),
          problem_(is_c_identifier(options_.name) ? error::none : error::bad_name) {}

    /// The first failure; once there is one, nothing is written.
    error& problem() { return problem_; }

    /// `text` with each `@key@` replaced by that field, which is not scanned. Any other `@` is a failure.
    std::string fill(const c_fields& fields, std::string_view text) {
        std::string filled;
        for (size_t open = 0; (open = text.find('@')) != text.npos;) {
            const size_t close = text.find('@', open + 1);
            const auto field = fields.find(text.substr(open + 1, close - open - 1));
            if (close == text.npos || field == fields.end()) {
                problem_ = error::bad_name;
                break;
            }
            filled.append(text.substr(0, open));
            if (field->second.number > INT64_MAX && filled.ends_with(" + ")) {
                // SDCC 4.2 misreads a sum with such a constant, once it is narrowed.
                filled.replace(filled.size() - 2, 2, "- " + c_constant(0 - field->second.number, UINT64_MAX));
            } else {
                filled.append(field->second);
            }
            text.remove_prefix(close + 1);
        }
        return filled.append(text);
    }

    /// Fills `text`; then `$` stands for the header's name. Users' text does not belong here.
    void add_code(const c_fields& fields, std::string_view text) {
        for (const char letter : fill(fields, text)) {
            letter == '$' ? body_ += options_.name : body_ += letter;
        }
    }

    void add_code(std::string_view text) { add_code({}, text); }
    [[nodiscard]] chip target() const { return options_.target; }
    void count_data(uint64_t bytes) { bytes_ += bytes; }
    [[nodiscard]] uint64_t bytes() const { return bytes_; }

    [[nodiscard]] error write(std::ostream& out) {
        c_fields fields{{"name", options_.name}, {"bytes", bytes_}, {"flash", c_flash_access}};
        const std::string command = c_comment_text(options_.command);
        fields["command"] = command.empty() ? "" : "/* Command: " + command + " */\n";
        const std::string opening = fill(fields, R"(/* Generated by foregone; do not edit. */
@command@#ifndef FOREGONE_EXPORT_@name@_H
#define FOREGONE_EXPORT_@name@_H
@flash@
#define @name@_BYTES @bytes@
#if defined(__AVR__) && @name@_BYTES > 32767
#error "foregone: this data is larger than 32,767 bytes, the limit on AVR"
#endif
)");
        if (problem_ == error::none &&
            !(out << opening << body_ << options_.appendix << "\n#endif\n").flush()) {
            problem_ = error::write_failed;
        }
        return problem_;
    }

private:
    c_options options_;
    error problem_;
    std::string body_;
    uint64_t bytes_ = 0;
};

} // namespace detail
} // namespace foregone

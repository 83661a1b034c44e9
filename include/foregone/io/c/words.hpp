// The C text of a perfect hash, of strings that lie end to end, and of finding a word by those.
#pragma once

#include <foregone/domain/words.hpp>
#include <foregone/io/c/values.hpp>
#include <foregone/store/text_pool.hpp>

namespace foregone::detail {

/// Adds `read(i)` in the cells that a static table has for such `values`.
c_reader add_array(c_header& header, const std::string& name, const stored_values& values, const auto& read) {
    const cell_format format = cell_format::fitting(values);
    add_cells(header, name, format, read);
    return {name + "_cell", c_arithmetic_type(uint64_t{format.count} * format.width),
            c_unsigned_type(bit_width(values.highest))};
}

/// Adds `<name>_place(hash)`, which is `place_by_hash`.
void add_hash(c_header& header, const std::string& name, const auto& found) {
    stored_values pilots{.count = found.buckets, .whole_bytes = true};
    for (unsigned bucket = 0; bucket != pilots.count; ++bucket) {
        pilots.highest = larger<uint64_t>(pilots.highest, found.pilot(bucket));
    }
    const c_reader pilot =
        add_array(header, name + "_pilots", pilots, [&](uint32_t i) { return found.pilot(i); });
    header.add_code({{"name", name},
                     {"golden", golden_32},
                     {"places", found.places},
                     {"pilot", pilot.at("(hash >> 16) * " + c_constant(pilots.count) + " >> 16")}},
                    R"(
static inline uint32_t @name@_mix(uint32_t hash, uint32_t part) { return (hash ^ part) * (uint32_t)@golden@; }
static inline unsigned @name@_place(uint32_t hash) {
    return (unsigned)((@name@_mix(hash, @pilot@) >> 16) * @places@ >> 16);
}
)");
}

inline constexpr const char* c_text_readers = R"(
/* A text is named by a number. It has no zero at its end; a copy has, and the count before that is returned. */
typedef @number@ @name@_text;
static inline size_t @name@_size(@name@_text text) { (void)text; return (size_t)(@size@); }
static inline char @name@_letter(@name@_text text, size_t i) { return (char)@letter@; }
static inline size_t @name@_copy(@name@_text text, char *buffer, size_t capacity) {
    const size_t size = @name@_size(text);
    size_t i = 0;
    if (capacity == 0) return 0;
    for (; i != size && i != capacity - 1U; ++i) buffer[i] = @name@_letter(text, i);
    buffer[i] = 0;
    return i;
}
)";

/// The letters are written as numbers, so none can be taken for C.
inline void add_strings(c_header& header, const std::string& name, const std::vector<std::string>& strings) {
    word_census census{static_cast<uint32_t>(strings.size()), 0, UINT32_MAX};
    std::vector<uint32_t> starts{0};
    std::string letters;
    for (const std::string& each : strings) {
        if ((letters += each).size() > most_exported) {
            header.problem() = error::past_limit;
            return;
        }
        starts.push_back(census.letters = static_cast<uint32_t>(letters.size()));
        census.shortest = smaller(census.shortest, static_cast<uint32_t>(each.size()));
        census.longest = larger(census.longest, static_cast<uint32_t>(each.size()));
    }
    header.add_code("\n#include <stddef.h>\n");
    const c_reader letter =
        add_array(header, name + "_letters", {0, larger<uint32_t>(census.letters, 1), UINT8_MAX},
                  [&](uint32_t i) { return static_cast<uint8_t>(letters[i]); });
    std::string start = "(size_t)text * " + c_constant(census.longest);
    std::string size = c_constant(census.longest);
    if (census.shortest != census.longest) {
        const c_reader starting =
            add_array(header, name + "_starts", starts_for(census), [&](uint32_t i) { return starts[i]; });
        start = starting.at("text");
        size = starting.at("text + 1U") + " - " + start;
    }
    header.add_code({{"name", name},
                     {"number", c_unsigned_type(bit_width(strings.size() - 1))},
                     {"size", size},
                     {"letter", letter.at(start + " + i")}},
                    c_text_readers);
}

inline constexpr const char* c_word_comparison = R"(
static inline uint8_t $_words_fold(char letter) {
    const uint8_t byte = (uint8_t)letter;
    return @folded@;
}
static inline int $_words_match(unsigned slot, const char *text, size_t length) {
    if (length != $_words_size(($_words_text)slot)) return 0;
    while (length-- != 0) {
        if ($_words_fold(text[length]) != $_words_fold($_words_letter(($_words_text)slot, length))) return 0;
    }
    return 1;
}
)";

inline constexpr const char* c_word_search = R"(
static inline unsigned $_words_find(const char *text, size_t length) {
    unsigned slot = 0;
    while (slot != @count@ && !$_words_match(slot, text, length)) ++slot;
    return slot;
}
)";

inline constexpr const char* c_word_hash = R"(
static inline unsigned $_words_find(const char *text, size_t length) {
    uint32_t hash = (uint32_t)length << 8 | @seed@;
    size_t i;
    if (length > @longest@) return @count@;@mixing@
    i = $_words_place(hash);
    return $_words_match((unsigned)i, text, length) ? (unsigned)i : @count@;
}
)";

/// Adds `$_words_find(text, length)`, which gives the slot, or the count of words.
template <class Words, letter_case Case>
void add_words(c_header& header, const word_domain<Words, Case>& words) {
    std::vector<std::string> strings;
    words.walk(0, [&](text each) { return strings.emplace_back(each.begin(), each.end()), true; });
    add_strings(header, "$_words", strings);
    c_fields fields{{"count", words.count()}, {"seed", words.seed}, {"longest", words.longest}};
    fields["folded"] =
        Case == letter_case::any ? "(uint8_t)(byte >= 65U && byte <= 90U ? byte + 32U : byte)" : "byte";
    header.add_code(fields, c_word_comparison);
    if (words.buckets == 0) {
        return header.add_code(fields, c_word_search);
    }
    add_hash(header, "$_words", words);
    std::string& mixing = fields["mixing"];
    if (words.sample == every_letter) {
        mixing = "\n    for (i = 0; i != length; ++i) hash = $_words_mix(hash, $_words_fold(text[i]));";
    }
    for (uint32_t at = 0; at != 32; ++at) {
        if ((words.sample >> at & 1U) != 0) {
            mixing += header.fill(
                {{"at", at}}, "\n    if (length > @at@) hash = $_words_mix(hash, $_words_fold(text[@at@]));");
        }
    }
    header.add_code(fields, c_word_hash);
}

} // namespace foregone::detail

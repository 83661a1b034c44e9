// Text that may be in flash, and the forms in which a word may be given.
#pragma once

#include <foregone/base/flash.hpp>

// Under UBSan, GCC will not compare an object's address with null in a constant.
#define FOREGONE_DETAIL_POINTS(pointer)                                                                      \
    !(FOREGONE_DETAIL_COMPILING ? __builtin_constant_p((pointer) == nullptr) && (pointer) == nullptr         \
                                : (pointer) == nullptr)

namespace foregone {
namespace detail {

/// `letters[i]` is a byte of any type.
template <class Letters>
struct word {
    Letters letters;
    size_t size;
};

template <storable Letter>
    requires(sizeof(Letter) == 1 && !same_as<Letter, bool>)
const Letter* letters_at(const Letter*);

template <class Given>
using letters_in = decltype(detail::letters_at(declared<Given>()));

/// It ends at its first zero, or with its array. A null pointer is empty.
template <class Given>
constexpr word<letters_in<const Given>> as_word(const Given& given) {
    size_t size = 0;
    if constexpr (is_array<Given>) {
        for (; size != sizeof(Given) && given[size] != unqualified<decltype(*given)>{}; ++size) {
        }
    } else if (FOREGONE_DETAIL_POINTS(given)) {
        for (; given[size] != unqualified<decltype(*given)>{}; ++size) {
        }
    }
    return {given, size};
}

/// A length that no object can have stays one.
template <class Given>
constexpr word<letters_in<const Given>> as_word(const Given& start, integer auto length) {
    return {start, fits_in<size_t>(length) ? static_cast<size_t>(length) : SIZE_MAX};
}

template <class View>
constexpr auto as_word(const View& view) -> decltype(as_word(view.data(), view.size())) {
    return as_word(view.data(), view.size());
}

template <class Letters>
constexpr word<Letters> as_word(word<Letters> given) {
    return given;
}

/// A pointer that knows which of the AVR's two memories it is to.
struct pointer_to_either {
    const char* address = nullptr;
    bool in_flash = false;

    FOREGONE_DETAIL_INLINE constexpr char operator[](size_t at) const {
        return FOREGONE_DETAIL_COMPILING || !in_flash ? address[at] : read_flash_value(address + at);
    }
    FOREGONE_DETAIL_INLINE constexpr char operator*() const { return (*this)[0]; }
    constexpr pointer_to_either operator+(size_t count) const { return {address + count, in_flash}; }
    constexpr pointer_to_either& operator++() { return ++address, *this; }
    constexpr pointer_to_either operator++(int) { return {address++, in_flash}; }
    constexpr bool operator==(pointer_to_either other) const { return address == other.address; }
};

#ifdef FOREGONE_DETAIL_PROGRAM_SPACE
using text_pointer = pointer_to_either;

FOREGONE_DETAIL_INLINE constexpr text_pointer stored_letters(const auto& items) {
    return {items, true};
}
#else
using text_pointer = const char*;

FOREGONE_DETAIL_INLINE constexpr text_pointer stored_letters(const auto& items) {
    return flash_address(items);
}
#endif

/// With `AnyCase`, an ASCII capital is its small letter.
template <bool AnyCase>
FOREGONE_DETAIL_INLINE constexpr uint8_t small_letter(auto letter) {
    const auto byte = static_cast<uint8_t>(letter);
    return AnyCase && byte >= 'A' && byte <= 'Z' ? static_cast<uint8_t>(byte + ('a' - 'A')) : byte;
}

template <bool AnyCase, class Ours, class Theirs>
FOREGONE_DETAIL_INLINE constexpr bool same_word(word<Ours> ours, word<Theirs> theirs) {
    if (ours.size != theirs.size) {
        return false;
    }
    for (size_t at = ours.size; at-- != 0;) {
        if (AnyCase ? small_letter<true>(ours.letters[at]) != small_letter<true>(theirs.letters[at])
                    : static_cast<uint8_t>(ours.letters[at]) != static_cast<uint8_t>(theirs.letters[at])) {
            return false;
        }
    }
    return true;
}

template <class Given>
concept chars = requires(const Given& given) {
    { as_word(given) } -> same_as<word<const char*>>;
};

/// Bare toolchains have no <string_view> to name.
template <class View>
concept string_view_like = trivially_copyable<View> && same_as<typename View::traits_type::char_type, char> &&
                           requires(const char* start) { View(start, View::npos); };

} // namespace detail

/// A run of bytes that it does not own, with no zero at its end. A table keeps them in flash, on AVR too.
class text {
public:
    /// It is not noexcept, which is how a struct that holds one is noticed.
    constexpr text() : word_{} {}
    constexpr text(const char* start, size_t count) : word_{detail::text_pointer{start}, count} {}
    constexpr explicit text(detail::word<detail::text_pointer> stored) : word_(stored) {}

    /// From a C string, a char array, or anything with data() and size().
    template <class Given>
        requires(!detail::same_as<Given, text> && detail::chars<Given>)
    constexpr text(const Given& given) : word_{} {
        const auto [start, count] = detail::as_word(given);
        word_ = {detail::text_pointer{start}, count};
    }

    [[nodiscard]] constexpr size_t size() const { return word_.size; }
    [[nodiscard]] constexpr bool empty() const { return word_.size == 0; }
    FOREGONE_DETAIL_INLINE constexpr char operator[](size_t at) const { return word_.letters[at]; }
    [[nodiscard]] constexpr detail::text_pointer begin() const { return word_.letters; }
    [[nodiscard]] constexpr detail::text_pointer end() const { return word_.letters + word_.size; }

    /// Writes as much as fits before a closing zero, and gives that count.
    constexpr size_t copy_to(char* buffer, size_t capacity) const {
        if (capacity == 0) {
            return 0;
        }
        const size_t count = detail::smaller(word_.size, capacity - 1);
        for (size_t at = 0; at != count; ++at) {
            buffer[at] = word_.letters[at];
        }
        buffer[count] = '\0';
        return count;
    }

    template <class Other>
        requires(detail::same_as<Other, text> || detail::chars<Other>)
    constexpr bool operator==(const Other& other) const {
        return detail::same_word<false>(word_, text(other).word_);
    }

#ifndef FOREGONE_DETAIL_PROGRAM_SPACE
    [[nodiscard]] constexpr const char* data() const { return word_.letters; }

    template <detail::string_view_like View>
    constexpr operator View() const {
        return {word_.letters, word_.size};
    }
#endif

private:
    detail::word<detail::text_pointer> word_;
};

namespace detail {

#ifdef FOREGONE_DETAIL_PROGRAM_SPACE
FOREGONE_DETAIL_INLINE constexpr word<text_pointer> as_word(const same_as<text> auto& given) {
    return {given.begin(), given.size()};
}
#endif

template <class... Given>
concept makes_a_word = requires(const Given&... given) { as_word(given...); };

/// The start of a word, as a value that a report can hold and the compiler can show.
struct spelt_word {
    char letters[48]{};
    uint8_t size = 0;

    constexpr spelt_word() = default;
    constexpr explicit spelt_word(integer auto /*of_no_word*/) {}
    constexpr explicit spelt_word(text whole)
        : size(static_cast<uint8_t>(whole.copy_to(letters, sizeof(letters)))) {}

    constexpr bool operator==(text other) const { return text(letters, size) == other; }
};

// These only label a word in the compiler's message. Clang 14 would show an array as numbers.
#if defined(__clang__) && __clang_major__ < 15
template <char... Letter>
struct the_word {};

template <char... Letter>
the_word<Letter...> label_from();
#else
template <block Letters>
struct the_word {};

template <char... Letter>
the_word<block<char, sizeof...(Letter) + 1>{{Letter..., 0}}> label_from();
#endif

template <spelt_word Word, unsigned... At>
constexpr auto word_label(numbers<At...> /*letters*/ = {}) {
    if constexpr (sizeof...(At) == Word.size) {
        return decltype(label_from<Word.letters[At]...>()){};
    } else {
        return word_label<Word>(typename counting<Word.size>::type{});
    }
}

} // namespace detail
} // namespace foregone

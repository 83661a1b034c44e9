// What the rules of priced searches share: where prices come from. A source has `at(offset, number)`, the
// price of the `number` that lies `offset` after the first, and a list has `size()`.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/base/refuse.hpp>
#include <foregone/play/cursor.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

inline constexpr uint32_t unlimited = UINT32_MAX;

/// The prices of one search add up to at most this, so no cost can overflow.
inline constexpr uint64_t most_in_total = INT64_MAX;

/// A copy, so that equal prices name the same plan wherever they were declared.
template <class Price, size_t Count>
struct price_array {
    Price items[Count];

    static constexpr uint64_t size() { return Count; }
    [[nodiscard]] constexpr Price at(uint32_t offset, uint32_t /*number*/) const { return items[offset]; }
};

template <class Price>
struct price_view {
    const Price* items;
    size_t count;

    [[nodiscard]] constexpr uint64_t size() const { return count; }
    [[nodiscard]] constexpr Price at(uint32_t offset, uint32_t /*number*/) const { return items[offset]; }
};

/// A container that was a temporary.
template <class Container>
struct owned_prices {
    Container items;

    [[nodiscard]] constexpr uint64_t size() const { return items.size(); }
    [[nodiscard]] constexpr auto at(uint32_t offset, uint32_t /*number*/) const {
        return items.data()[offset];
    }
};

template <class Function>
struct price_function {
    Function function;

    [[nodiscard]] constexpr auto at(uint32_t /*offset*/, uint32_t number) const {
        return call_with_index(function, number);
    }
};

template <class Price>
struct same_price {
    Price price;

    [[nodiscard]] constexpr Price at(uint32_t /*offset*/, uint32_t /*number*/) const { return price; }
};

struct unit_price {
    static constexpr uint32_t at(uint32_t /*offset*/, uint32_t /*number*/) { return 1; }
};

struct number_as_price {
    static constexpr uint32_t at(uint32_t /*offset*/, uint32_t number) { return number; }
};

template <class Source>
concept price_list = requires(const Source source) { source.size(); };

template <class Source>
inline constexpr bool user_prices = false;

template <class Function>
inline constexpr bool user_prices<price_function<Function>> = true;

template <class Function>
inline constexpr uint64_t largest_index<price_function<Function>> = largest_argument<Function>;

template <class Container>
concept span_like =
    trivially_copyable<Container> &&
    same_as<decltype(declared<Container>().data()), decltype(declared<const Container>().data())>;

template <class Container>
concept fixed_size = requires {
    requires Container {}
    .size() > 0;
};

template <size_t Count, class Price>
constexpr price_array<Price, Count> copy_prices(const Price* prices) {
    price_array<Price, Count> copy{};
    for (size_t i = 0; i != Count; ++i) {
        copy.items[i] = prices[i];
    }
    return copy;
}

/// An array is copied, a temporary container is kept, and any other is referred to.
template <class Given>
constexpr auto source_of(Given&& given) {
    if constexpr (requires { given.data() + given.size(); }) {
        using container = unqualified<Given>;
        if constexpr (fixed_size<container>) {
            return copy_prices<container{}.size()>(given.data());
        } else if constexpr (same_as<Given, Given&> || span_like<container>) {
            return price_view<unqualified<decltype(*given.data())>>{given.data(), given.size()};
        } else {
            return owned_prices<container>{moved(given)};
        }
    } else if constexpr (requires { given(uint64_t{1}); }) {
        // GCC refuses a function's address inside a template argument, and not in our words.
        constexpr bool is_object = requires { requires class_type<decltype(copy_of(given))>; };
        static_assert(is_object, "foregone: wrap a function of prices as [](auto n) { return f(n); }");
        if constexpr (is_object) {
            return price_function<unqualified<Given>>{given};
        } else {
            return same_price<uint8_t>{};
        }
    } else if constexpr (requires { given[0]; }) {
        return copy_prices<sizeof(given) / sizeof(given[0])>(given);
    } else {
        return same_price<unqualified<Given>>{given};
    }
}

template <class Given>
constexpr auto prices_from(Given&& given) {
    if constexpr (integer<unqualified<decltype(source_of(static_cast<Given&&>(given)).at(0, 0))>>) {
        return source_of(static_cast<Given&&>(given));
    } else {
        static_assert(never<Given>, "foregone: prices are integers; scale fractions, as from mJ to uJ");
        return same_price<uint8_t>{};
    }
}

/// The length of a list, which sets the size of a search that was given no other.
template <class Source>
constexpr int64_t listed_count(const Source& source) {
    if constexpr (price_list<Source>) {
        return saturated(source.size());
    } else {
        static_assert(never<Source>, "foregone: only a list of prices has a length; write "
                                     "between(low, high).priced(f) or levels(n).priced(f, g)");
        return 1;
    }
}

template <class Source>
constexpr refusal source_problem(const Source& source, int64_t count, int64_t highest) {
    if constexpr (price_list<Source>) {
        if (saturated(source.size()) != count) {
            return {error::price_count, saturated(source.size()), count};
        }
    }
    return exceeds(highest, largest_index<Source>)
               ? refusal{error::narrow_parameter, highest, saturated(largest_index<Source>)}
               : refusal{};
}

/// What one try costs if the answer keeps the candidates below it, or those above.
struct try_prices {
    uint64_t below = 0;
    uint64_t above = 0;
    bool negative = false;

    /// A price that 64 bits cannot hold saturates.
    template <integer Below, integer Above>
    static constexpr try_prices of(Below low, Above high) {
        return {exceeds(low, UINT64_MAX) ? UINT64_MAX : static_cast<uint64_t>(low),
                exceeds(high, UINT64_MAX) ? UINT64_MAX : static_cast<uint64_t>(high),
                is_negative(low) || is_negative(high)};
    }
};

/// `prices(index)` are those of the try at `index`, counting from 1.
template <class Rules>
concept priced_search = requires(const Rules rules) {
    Rules::is_threshold&& Rules::runs_user_code&& rules.pays_last();
    rules.fail_limit() + rules.probe_limit();
    { rules.shape() } -> same_as<search_shape>;
    { rules.prices(1) } -> same_as<try_prices>;
    { rules.problem(stage::compiled_table) } -> same_as<refusal>;
};

constexpr uint64_t pair_of(uint32_t low, uint32_t high) {
    return uint64_t{high} << 32U | low;
}
constexpr uint32_t low_half(uint64_t pair) {
    return static_cast<uint32_t>(pair);
}
constexpr uint32_t high_half(uint64_t pair) {
    return static_cast<uint32_t>(pair >> 32U);
}

} // namespace foregone::detail

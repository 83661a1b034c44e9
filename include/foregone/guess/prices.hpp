// Where a search's prices come from. A source has `at(offset, number)`, the price of the `number` that
// lies `offset` after the first, and a list has `size()`.
#pragma once

#include <foregone/layout/tabulate.hpp>

namespace foregone::detail {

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

template <class Function>
struct price_function {
    static constexpr bool runs_user_code = true;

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
concept user_prices = Source::runs_user_code;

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

/// An array is copied, and any other container is referred to.
template <class Given>
constexpr auto source_of(const Given& given) {
    if constexpr (requires { given.data() + given.size(); }) {
        if constexpr (fixed_size<Given>) {
            return copy_prices<Given{}.size()>(given.data());
        } else {
            return price_view<plain<decltype(*given.data())>>{given.data(), given.size()};
        }
    } else if constexpr (requires { given(uint64_t{1}); }) {
        // GCC refuses a function's address inside a template argument, and not in our words.
        static_assert(__is_class(Given),
                      "foregone: wrap a function of prices as [](auto n) { return f(n); }");
        if constexpr (__is_class(Given)) {
            return price_function<Given>{given};
        } else {
            return same_price<uint8_t>{};
        }
    } else if constexpr (requires { given[0]; }) {
        return copy_prices<sizeof(given) / sizeof(given[0])>(given);
    } else {
        return same_price<Given>{given};
    }
}

template <class Given>
constexpr auto prices_from(const Given& given) {
    if constexpr (integer<plain<decltype(source_of(given).at(0, 0))>>) {
        return source_of(given);
    } else {
        static_assert(never<Given>, "foregone: prices are integers; scale fractions, as from mJ to uJ");
        return price_array<uint8_t, 1>{};
    }
}

/// The length of a list, which sets the size of a search that was given no other.
template <class Source>
constexpr int64_t listed_count(const Source& source) {
    if constexpr (price_list<Source>) {
        return shown(source.size());
    } else {
        static_assert(never<Source>, "foregone: only a list of prices has a length; write "
                                     "between(low, high).priced(f) or levels(n).priced(f, g)");
        return 1;
    }
}

template <class Source>
constexpr refusal count_problem(const Source& source, int64_t count) {
    if constexpr (price_list<Source>) {
        if (shown(source.size()) != count) {
            return {error::price_count, shown(source.size()), count};
        }
    }
    return {};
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

} // namespace foregone::detail

// A search's prices: a list with data() and size(), a function of the number, or one price for all.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/games/play/plan.hpp>

namespace foregone::detail {

/// The prices of one search add up to at most this, so no cost can overflow.
inline constexpr uint64_t most_in_total = INT64_MAX;

/// A copy, so that equal prices name the same plan wherever they were declared.
template <class Price, size_t Count>
struct price_array {
    Price items[Count]{};

    constexpr explicit price_array(const Price* prices) {
        for (Price& item : items) {
            item = *prices++;
        }
    }

    static constexpr size_t size() { return Count; }
    constexpr const Price* data() const { return items; }
};

template <class Price>
struct price_view {
    const Price* items;
    size_t count;

    constexpr size_t size() const { return count; }
    constexpr const Price* data() const { return items; }
};

struct unit_price {
    constexpr uint32_t operator()(uint64_t /*number*/) const { return 1; }
};

struct number_as_price {
    constexpr uint64_t operator()(uint64_t number) const { return number; }
};

template <class Source>
concept price_list = requires(const Source source) { source.data() + source.size(); };

template <class Source>
concept user_prices =
    index_function<Source> && !same_as<Source, unit_price> && !same_as<Source, number_as_price>;

/// The price of the `number` that lies `offset` after the first.
template <class Source>
constexpr auto price_at(const Source& source, uint32_t offset, uint32_t number) {
    if constexpr (price_list<Source>) {
        return source.data()[offset];
    } else if constexpr (index_function<Source>) {
        return call_with_index(source, number);
    } else {
        return source;
    }
}

template <class Container>
concept span_like =
    trivially_copyable<Container> &&
    same_as<decltype(declared<Container>().data()), decltype(declared<const Container>().data())>;

template <class Container>
concept fixed_length = requires { requires unqualified<Container>().size() != 0; };

/// An array is copied, a named container or a span is referred to, and anything else is kept.
template <class Given>
constexpr auto source_of(Given&& given) {
    if constexpr (!class_type<unqualified<Given>> && requires { given[0]; }) {
        return price_array<unqualified<decltype(given[0])>, sizeof(given) / sizeof(given[0])>(given);
    } else if constexpr (!class_type<unqualified<Given>> && index_function<Given>) {
        // GCC refuses a function's address inside a template argument, and not in our words.
        static_assert(never<Given>,
                      "foregone: wrap a function of prices or weights as [](auto n) { return f(n); }");
        return 0;
    } else if constexpr (price_list<Given> && fixed_length<Given>) {
        return price_array<unqualified<decltype(*given.data())>, unqualified<Given>{}.size()>(given.data());
    } else if constexpr (price_list<Given> && (same_as<Given, Given&> || span_like<Given>)) {
        return price_view<unqualified<decltype(*given.data())>>{given.data(), given.size()};
    } else {
        return static_cast<Given&&>(given);
    }
}

template <class Given>
constexpr auto prices_from(Given&& given) {
    if constexpr (integer<decltype(price_at(source_of(static_cast<Given&&>(given)), 0, 0))>) {
        return source_of(static_cast<Given&&>(given));
    } else {
        static_assert(never<Given>, "foregone: prices are integers; scale fractions, as from mJ to uJ");
        return 0;
    }
}

/// The length of a list, or `otherwise`.
template <class Source>
constexpr int64_t listed_count(const Source& source, integer auto... otherwise) {
    if constexpr (price_list<Source>) {
        return saturated(source.size());
    } else {
        static_assert(sizeof...(otherwise) != 0, "foregone: only a list of prices has a length; write "
                                                 "between(low, high).priced(f) or levels(n).priced(f, g)");
        return (int64_t{sizeof...(otherwise) == 0} + ... + otherwise);
    }
}

template <class Source>
constexpr refusal source_problem(const Source& source, int64_t count, int64_t highest,
                                 error wrong_count = error::price_count) {
    if (listed_count(source, count) != count) {
        return {wrong_count, listed_count(source, count), count};
    }
    return {exceeds(highest, largest_argument<Source>) ? error::narrow_parameter : error::none, highest,
            saturated(largest_argument<Source>)};
}

/// A price that 64 bits cannot hold saturates.
constexpr try_prices prices_of(integer auto below, integer auto above) {
    return {exceeds(below, UINT64_MAX) ? UINT64_MAX : static_cast<uint64_t>(below),
            exceeds(above, UINT64_MAX) ? UINT64_MAX : static_cast<uint64_t>(above),
            is_negative(below) || is_negative(above)};
}

/// The rules of the searches in this folder.
template <class Rules>
concept priced_search = search_rules<Rules> && requires(const Rules rules) {
    Rules::runs_user_code;
    rules.weighed;
    { rules.problem(stage::compiled_table) } -> same_as<refusal>;
};

} // namespace foregone::detail

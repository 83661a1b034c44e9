// A strategy's labels as a C column over all numbers. To make its blocks repeat, this fills the gaps, where
// any value will do; and since a position's number is often made of digits, such as scores, it finds those
// and puts one of them first.
#pragma once

#include <foregone/games/own/strategy/retrieval.hpp>
#include <foregone/io/c/values.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace foregone::detail {

inline constexpr uint32_t any_value = UINT32_MAX;

/// Lays each block of `length` values, the fullest first, over an earlier one that it does not contradict.
/// Then it does the same to the distinct blocks, cut in four.
template <class Column>
Column gaps_filled(Column values, size_t length = 256) {
    if (length <= 1) {
        const uint32_t lowest = *std::min_element(values.begin(), values.end());
        std::replace(values.begin(), values.end(), any_value, lowest == any_value ? 0 : lowest);
        return values;
    }
    const size_t count = values.size();
    values.resize((count + length - 1) / length * length, any_value);
    std::vector<uint64_t> order; // each block's gaps, over its number
    for (size_t block = 0; block != values.size() / length; ++block) {
        const uint32_t* const own = &values[block * length];
        order.push_back(static_cast<uint64_t>(std::count(own, own + length, any_value)) << 32U | block);
    }
    std::sort(order.begin(), order.end());
    std::vector<size_t> places(order.size());
    Column distinct;
    const auto agree = [](uint32_t a, uint32_t b) { return a == b || a == any_value || b == any_value; };
    for (const uint64_t each : order) {
        const auto block = static_cast<uint32_t>(each);
        const uint32_t* const own = &values[block * length];
        // Only the latest few are tried, which keeps the time linear.
        size_t place = distinct.size() - smaller(distinct.size(), 32 * length * length);
        while (place != distinct.size() && !std::equal(own, own + length, &distinct[place], agree)) {
            place += length;
        }
        distinct.resize(larger(distinct.size(), place + length), any_value);
        std::transform(own, own + length, &distinct[place], &distinct[place], smaller<uint32_t>);
        places[block] = place;
    }
    distinct = gaps_filled(std::move(distinct), length / 4);
    values.resize(count);
    for (size_t i = 0; i != count; ++i) {
        values[i] = distinct[places[i / length] + i % length];
    }
    return values;
}

/// The digit of an index that counts in steps of `stride`, up to `radix`.
struct index_digit {
    uint64_t stride = 1;
    uint64_t radix = 1;

    constexpr uint64_t padded() const { return uint64_t{1} << bit_width(radix - 1); }

    /// The index with this digit first, and its rows padded to a power of two.
    constexpr uint64_t first_in(uint64_t index) const {
        return (index / (stride * radix) * stride + index % stride) * padded() + index / stride % radix;
    }
};

/// Guesses a radix, up to 512: the distance at which a sample of the column's changes most often come again.
template <class Column>
index_digit digit_at(const Column& values, size_t stride) {
    std::vector<size_t> changes;
    for (size_t at = 0; at + stride < values.size(); ++at) {
        if (values[at] != values[at + stride] && larger(values[at], values[at + stride]) != any_value) {
            changes.push_back(at);
        }
    }
    index_digit best{stride};
    for (size_t radix = 8, most = 0; radix <= 512; ++radix) {
        size_t repeats = 0;
        for (size_t i = 0; i < changes.size(); i += changes.size() / 8'192 + 1) {
            const size_t later = changes[i] + radix * stride;
            if (later + stride < values.size() && values[later] == values[changes[i]] &&
                values[later + stride] == values[changes[i] + stride]) {
                ++repeats;
            }
        }
        best.radix = repeats > most ? radix : best.radix;
        most = larger(most, repeats);
    }
    return best;
}

template <class Column>
Column with_digit_first(const Column& values, const index_digit& digit) {
    Column moved;
    for (size_t at = 0; at != values.size(); ++at) {
        const auto place = static_cast<size_t>(digit.first_in(at));
        moved.resize(larger(moved.size(), place + 1), any_value);
        moved[place] = values[at];
    }
    return moved;
}

/// The layouts that suit a column of labels.
struct label_layouts {
    static constexpr layout_traits traits{.name = "labels"};
    static constexpr layout_goal goal{};
    static constexpr bool arranges = false;
    using candidates = type_list<packed, pieces, shared_blocks>;
};

/// Adds the labels, which are in increasing order, if the column takes under `bytes`, and says if so.
template <class Layout = label_layouts>
bool add_label_column(c_header& header, const std::vector<keyed_value>& labels, uint64_t bytes) {
    if (labels.empty() || labels.back().key >= smaller<uint64_t>(most_exported, 64 * labels.size())) {
        return false;
    }
    std::vector<uint32_t> given(static_cast<size_t>(labels.back().key + 1), any_value);
    for (const keyed_value& each : labels) {
        given[static_cast<size_t>(each.key)] = each.value;
    }
    const index_digit low = digit_at(given, 1);
    const index_digit middle = digit_at(given, static_cast<size_t>(low.radix));
    const index_digit high{low.radix * middle.radix, (given.size() - 1) / (low.radix * middle.radix) + 1};
    std::optional<solved_data<Layout, heap_workspace>> best;
    index_digit first;
    for (const index_digit& digit : {index_digit{}, low, middle, high}) {
        const std::vector<uint32_t> column = gaps_filled(with_digit_first(given, digit));
        const auto count = static_cast<uint32_t>(column.size());
        const auto read = [&](uint64_t i) { return column[static_cast<size_t>(i)]; };
        auto running = driver_for(allocating);
        solved_data<Layout, heap_workspace> data;
        const auto copy = running.run(evaluation<uint32_t>(std::cref(read), 0, {.count = count}, 1));
        data.store(copy.work.stored(), copy.memory, {.target = header.target()}, running);
        const uint64_t division = digit.radix == 1 ? 0 : 300; // about its code, on a chip that cannot divide
        if (!running.problem.refused() && count <= most_exported && data.bytes() + division < bytes) {
            bytes = data.bytes() + division;
            best = std::move(data);
            first = digit;
        }
    }
    if (!best.has_value()) {
        return false;
    }
    const c_reader reader = add_stored(header, "$_labels", *best);
    c_fields fields{{"last", given.size() - 1}, {"stride", first.stride}, {"radix", first.radix}};
    fields.insert({{"span", first.stride * first.radix}, {"padded", first.padded()}});
    fields["read"] = reader.at(
        first.radix == 1
            ? "n"
            : header.fill(fields,
                          "(n / @span@ * @stride@ + n % @stride@) * @padded@ + n / @stride@ % @radix@"));
    header.add_code(fields, R"(
/* The label of a perfect move, at any legal position that has one. Elsewhere it may be no legal move. */
static inline int32_t $_best_label(uint64_t position) {
    const uint32_t n = (uint32_t)position;
    return position > @last@ ? 0 : (int32_t)@read@;
}
)");
    return true;
}

} // namespace foregone::detail

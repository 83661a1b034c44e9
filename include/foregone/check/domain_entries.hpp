// Checks of a table over a domain go through its slots.
#pragma once

#include <foregone/check/oracles.hpp>
#include <foregone/domain/domain.hpp>

namespace foregone::detail {

/// Here `first` and `last` are slots.
template <table_over_domain Table, class Domain = typename Table::domain_type>
struct slot_entries : index_span {
    using indices = typename Domain::indices;
    using index_type = typename Domain::index_type;

    const Table* table;
    Domain domain;

    /// Both ends of a given range must be indices of the table.
    constexpr slot_entries(const Table& checked, const index_span& span)
        : index_span{0, checked.size() - 1, {}, span.whole}, table(&checked), domain(checked.domain()) {
        if constexpr (!class_type<index_type>) {
            if (!span.whole) {
                constexpr bool descends = requires { requires Domain::descends; };
                (descends ? last : first) = slot_of(span.first, span.first_is_negative);
                (descends ? first : last) = slot_of(span.last, span.last_is_negative);
                trouble = either(trouble, {first > last ? error::empty_range : error::none,
                                           static_cast<int64_t>(span.first)});
            }
        }
    }

    constexpr uint64_t steps() const { return last - first + 1; }
    constexpr refusal problem() const { return trouble; }

    constexpr bool visit(uint64_t step, const auto& test) const {
        bool passed = false;
        domain.walk(static_cast<uint32_t>(first + step),
                    [&](auto... index) { return passed = test(index...), false; });
        return passed;
    }

    constexpr bool extremes(const auto& test) const {
        return whole ? domain.extremes(test) : visit(0, test) && visit(last - first, test);
    }

    constexpr bool below(const auto& test, auto... index) const {
        return domain.below(
            [&](auto... before) {
                return (!whole && domain.find(before...) - first >= steps()) || test(before...);
            },
            index...);
    }

    /// With several coordinates, a number stands for the entry that is that far along.
    constexpr uint64_t step_to(storable auto n) const {
        if constexpr (class_type<index_type>) {
            return fits_in<uint64_t>(n) ? static_cast<uint64_t>(n) : UINT64_MAX;
        } else {
            return domain.find(n) - first;
        }
    }

    static constexpr result<typename Table::value_type> value_at(const Table& checked, integer auto n) {
        const uint32_t slot = checked.domain().find(n);
        return {checked.entry(slot == not_in_domain ? 0 : slot), checked.domain().why_missing(n)};
    }

private:
    constexpr uint32_t slot_of(uint64_t bits, bool negative) {
        const auto look = [&](auto n) {
            trouble = either(trouble, {domain.why_missing(n), static_cast<int64_t>(n)});
            return domain.find(n);
        };
        return negative ? look(static_cast<int64_t>(bits)) : look(bits);
    }
};

template <table_over_domain Table>
struct entries<Table> : slot_entries<Table> {
    using slot_entries<Table>::slot_entries;
};

} // namespace foregone::detail

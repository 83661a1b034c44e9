// The store of a formula: polynomials in flash, which a task has fitted.
#pragma once

#include <foregone/layout/polynomials.hpp>
#include <foregone/store/flash_cells.hpp>
#include <foregone/store/store.hpp>

namespace foregone::detail {

template <class Fit, class = typename counting<polynomial_shape::columns>::type>
struct flash_polynomials;

template <class Fit, unsigned... Columns>
struct flash_polynomials<Fit, numbers<Columns...>> {
    static constexpr polynomial_shape shape = finished<Fit>::state.work.shape();
    static constexpr uint32_t bytes = (flash_cells<Fit, Columns>::bytes + ...);
    using slot_number = conditional<shape.span <= ~0U, unsigned, uint32_t>;

    template <unsigned Column>
    FOREGONE_DETAIL_INLINE static constexpr auto cell(integer auto segment) {
        return flash_cells<Fit, Column>::read(segment);
    }

    FOREGONE_DETAIL_INLINE static constexpr auto read(slot_number slot) {
        return with_ends(flash_polynomials{}, slot);
    }

    /// Whether to inline it is left to the compiler.
    static constexpr conditional<shape.wide, int64_t, int32_t> unmended(slot_number slot) {
        return read_polynomials<conditional<shape.wide, uint64_t, uint32_t>>(flash_polynomials{}, slot);
    }

    /// Calls `use(cells)` for each column.
    static constexpr void each_column(const auto& use) { (use(flash_cells<Fit, Columns>{}), ...); }
};

/// The narrowest integer that holds both.
template <int64_t Least, int64_t Most,
          unsigned Bits =
              value_bits({0, 0, static_cast<uint64_t>(Most), static_cast<uint64_t>(Least), Least < 0})>
using integer_holding = conditional<(Least < 0), signed_with<Bits>, unsigned_with<Bits>>;

template <class Fit, uint64_t ProvedError, class Data = flash_polynomials<Fit>>
struct polynomial_store : store_of_values<integer_holding<Data::shape.least, Data::shape.most>> {
    using fitted_by = Fit;
    using parts = type_list<Data>;
    static constexpr bool always_clamps = true;
    static constexpr uint32_t read_cost = 600;

    static constexpr uint32_t bytes() { return Data::bytes; }
    static constexpr const char* layout_name() { return "polynomials"; }
    static constexpr uint64_t max_error() { return ProvedError; }

    static constexpr void weigh(flash_tally& flash) {
        Data::each_column([&](auto cells) { cells.weigh(flash); });
        Data::shape.weigh(flash);
    }

    FOREGONE_DETAIL_INLINE static constexpr auto entry(integer auto slot) {
        return static_cast<typename polynomial_store::value_type>(
            Data::read(static_cast<typename Data::slot_number>(slot)));
    }
};

} // namespace foregone::detail

// The store of a curve or a map. It takes indices in place of a slot, which it would have to divide.
#pragma once

#include <foregone/domain/unlisted.hpp>
#include <foregone/store/points/reading.hpp>
#include <foregone/table/basic_table.hpp>

namespace foregone::detail {

/// Beside what a lookup needs, `Data` has the `given()` points, and each `axis<Which>()` as a domain.
template <class Data>
class interpolation : public store_of_values<typename Data::value_type>, private Data {
public:
    using value_type = typename Data::value_type;
    using point_data = Data;
    using parts = typename Data::parts;
    static constexpr bool always_clamps = true;
    static constexpr bool takes_indices = true;
    static constexpr uint32_t read_cost = 200 * Data::lists::rank;

    constexpr interpolation() = default;
    constexpr interpolation(Data data) : Data(moved(data)) {}

    constexpr const Data& stored_points() const { return *this; }
    FOREGONE_DETAIL_INLINE constexpr uint32_t bytes() const { return Data::data_bytes(); }

    constexpr void weigh(flash_tally& flash) const {
        using lists = typename Data::lists;
        Data::form.weigh(flash, lists::rank, lists::has_floats,
                         0U + floating<listed_number<decltype(lists::first)>> +
                             2U * floating<listed_number<decltype(lists::second)>>);
    }

    FOREGONE_DETAIL_INLINE constexpr value_type value_of(auto... index) const {
        if constexpr (stateless<Data>) {
            return static_read(index...);
        } else {
            return read_from(*this, index...);
        }
    }

    FOREGONE_DETAIL_INLINE constexpr error why_missing(auto first, auto... second) const {
        error cause = Data::template axis<0>().why_missing(first);
        ((cause = cause != error::none ? cause : Data::template axis<1>().why_missing(second)), ...);
        return cause;
    }

    /// For iterators and views. A float axis has no slots, and its domain says so.
    FOREGONE_DETAIL_INLINE constexpr value_type entry(integer auto slot) const {
        const auto first = Data::template axis<0>();
        const auto second = Data::template axis<Data::lists::rank - 1>();
        if constexpr (unlisted<decltype(first)> || unlisted<decltype(second)>) {
            return {};
        } else if constexpr (Data::lists::rank == 1) {
            return value_of(first.index_at(slot));
        } else {
            return value_of(first.index_at(slot / second.count()), second.index_at(slot % second.count()));
        }
    }

private:
    template <unsigned Axis>
    FOREGONE_DETAIL_INLINE static constexpr auto offset_on(const Data& data, auto index) {
        const auto offset = data.template axis<Axis>().nearest(index);
        using given = unqualified<decltype(offset)>;
        return static_cast<conditional<floating<given> || sizeof(given) < 8, given, uint32_t>>(offset);
    }

    /// Whether to inline it is left to the compiler. It takes no handle, to which AVR would give RAM.
    static constexpr value_type static_read(auto... index) { return read_from(Data{}, index...); }

    FOREGONE_DETAIL_INLINE static constexpr value_type read_from(const Data& data, auto first,
                                                                 auto... second) {
        if constexpr (Data::lists::has_floats) {
            return read_reals(data, offset_on<0>(data, first), offset_on<1>(data, second)...);
        } else {
            return read_integers(data, offset_on<0>(data, first), offset_on<1>(data, second)...);
        }
    }
};

template <class Table>
concept interpolated = requires { typename Table::point_data; };

} // namespace foregone::detail

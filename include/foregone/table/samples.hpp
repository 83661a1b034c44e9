// Values that are known only at run time, such as a calibration, stored in any layout.
#pragma once

#include <foregone/store/solved_store.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/filling.hpp>

namespace foregone {
namespace detail {

/// Planners index several cells for each value with 32 bits.
inline constexpr uint32_t most_planned = uint32_t{1} << 28U;

template <storable Value, table_layout Layout, class Space>
class solved_samples;

} // namespace detail

/// A subject for `solve<Layout>`. It points to the values, which need last only until that returns.
template <detail::storable Value>
class samples {
public:
    constexpr samples(const Value* values, size_t count) : values_(values), count_(count) {}

    template <size_t Count>
    constexpr explicit samples(const Value (&values)[Count]) : samples(values, Count) {}

    template <class Container>
    constexpr explicit samples(const Container& values) : samples(values.data(), values.size()) {}

    /// The index of the first value, in place of 0.
    [[nodiscard]] constexpr samples from(int64_t first) const {
        samples changed = *this;
        changed.first_ = first;
        return changed;
    }

    /// Like the layout `within<E>`, with an E that is known at run time. Of the two, the greater holds.
    [[nodiscard]] constexpr samples within(int64_t most_error) const {
        samples changed = *this;
        changed.most_error_ = most_error;
        return changed;
    }

    [[nodiscard]] constexpr samples monotonic() const {
        samples changed = *this;
        changed.monotonic_ = true;
        return changed;
    }

    /// The chip whose flash `smallest` is to spare, in place of the one that this is compiled for.
    [[nodiscard]] constexpr samples on(chip target) const {
        samples changed = *this;
        changed.target_ = target;
        return changed;
    }

    /// Why `solve` would refuse them before it reads them.
    [[nodiscard]] constexpr refusal problem() const {
        const int64_t count = detail::saturated(count_), last_start = int64_t{INT32_MAX} - count + 1;
        if (count == 0 || count > detail::most_planned) {
            return {count == 0 ? error::empty_range : error::past_limit, count, detail::most_planned};
        }
        if (first_ < INT32_MIN || first_ > last_start) {
            return first_ < 0 ? refusal{error::below_first, first_, INT32_MIN}
                              : refusal{error::past_limit, first_, last_start};
        }
        return {most_error_ < 0 ? error::negative_limit : error::none, most_error_};
    }

private:
    template <detail::storable, table_layout, class>
    friend class detail::solved_samples;

    const Value* values_;
    size_t count_;
    int64_t first_ = 0;
    int64_t most_error_ = 0;
    bool monotonic_ = false;
    chip target_ = detail::this_chip;
};

template <class Container>
samples(const Container& values) -> samples<detail::unqualified<decltype(values[0])>>;

namespace detail {

using sample_range = range_domain<given_bounds<int32_t, int32_t>, int32_t>;

template <storable Value, table_layout Layout, class Space>
class solved_samples : public solved_store<Value, Layout, Space> {
    struct item {
        const Value* values;
        constexpr Value operator()(uint64_t n) const { return values[n]; }
    };

    static constexpr auto copying(const samples<Value>& given) {
        return evaluation<Value>(item{given.values_}, 0, {.count = static_cast<uint32_t>(given.count_)}, 8);
    }

public:
    static constexpr bool may_approximate = true; ///< whatever its layout says

    solved_samples() = default;
    solved_samples(const samples<Value>& given, auto& running) {
        constexpr layout_goal own = choice_of<Layout>::goal;
        const layout_goal goal{larger(static_cast<uint64_t>(given.most_error_), own.tolerance),
                               given.monotonic_ || own.monotonic, given.target_};
        const auto copy = running.run(copying(given));
        this->data_.template store<true>(copy.work.stored(), copy.memory, goal, running);
    }

    static constexpr uint64_t most_bytes(const samples<Value>& given) {
        return bytes_to_store<Value, Layout>(copying(given));
    }

    static constexpr sample_range indices_of(const samples<Value>& given) {
        const auto span = static_cast<uint32_t>(given.count_ - 1);
        return {{static_cast<int32_t>(given.first_), static_cast<int32_t>(given.first_ + span), span}};
    }
};

template <class Layout>
concept layout_for_samples = table_layout<Layout> && !same_as<Layout, periodic> && !same_as<Layout, unpacked>;

} // namespace detail

/// A table of the values, over a range, that lives in `buffer`. Every entry has been read back and compared.
template <detail::layout_for_samples Layout = packed, class Value, workspace Workspace,
          class Store = detail::solved_samples<Value, Layout, detail::space_of<Workspace>>>
[[nodiscard]] result<detail::basic_table<detail::sample_range, Store>>
solve(const samples<Value>& values, Workspace&& buffer, progress_callback auto... progress) {
    if (values.problem().refused()) {
        return values.problem().cause;
    }
    auto running = detail::driver_for(buffer, progress...);
    return {{Store::indices_of(values), {values, running}}, running.problem.cause};
}

/// A buffer that is enough for `solve<Layout>`; 0 if it would refuse.
template <detail::layout_for_samples Layout = packed, class Value>
constexpr size_t workspace_bytes(const samples<Value>& values) {
    using solved = detail::solved_samples<Value, Layout, detail::buffer_workspace>;
    return values.problem().refused() ? 0 : detail::buffer_size(solved::most_bytes(values));
}

} // namespace foregone

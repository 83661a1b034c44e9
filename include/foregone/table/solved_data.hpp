// The values that a job leaves, stored in a layout at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/table/cells.hpp>
#include <foregone/table/layout.hpp>

namespace foregone::detail {

/// A packed array at run time.
struct packed_words {
    const uint64_t* words = nullptr;
    cell_format format;

    uint32_t size() const { return format.count; }

    uint64_t read(uint64_t index) const {
        const uint64_t* const at = words + index * format.width / 64;
        const uint64_t shift = index * format.width % 64;
        const uint64_t bits = format.width == 0 ? 0 : at[0] >> shift | at[1] << 1U << (63 - shift);
        return format.bias + (bits & low_bits(format.width));
    }
};

template <table_layout Layout, class Space>
struct solved_data {
    stored_values values;
    packed_words arrays[Layout::traits.arrays];
    typename Space::block blocks[Layout::traits.arrays];

    void store(const auto& source, auto& running, const auto&... scale) {
        const auto pack = [&](const auto& built) {
            for (unsigned which = 0; which != Layout::traits.arrays; ++which) {
                const stored_values where = Layout::array(built.work, which);
                const cell_format format = cell_format::fitting(where, Layout::traits.whole_bytes);
                auto words = running.run(packing(&built.memory, where, format), scale...);
                arrays[which] = {words.memory.cells, format};
                blocks[which] = moved(words.block);
            }
        };
        values = source.work.stored();
        if constexpr (Layout::traits.builds) {
            pack(running.run(Layout::builder(&source.memory, values), scale...));
        } else {
            pack(source);
        }
    }

    /// The most that `source`, which has not run, and `store` take. Packing never makes numbers larger.
    template <job Job>
    static constexpr uint64_t most_bytes(const Job& source) {
        const stored_values shape = source.stored();
        uint64_t bytes = shape.grouped ? shape.count / 8 : uint64_t{shape.count} * sizeof(typename Job::cell);
        if constexpr (Layout::traits.builds) {
            const flat_memory<typename Job::cell> memory;
            bytes = 2 * bytes_for(Layout::builder(&memory, shape));
        }
        return bytes_for(source) + bytes + 32 * Layout::traits.arrays;
    }

    const char* layout_name() const { return Layout::traits.name; }
    uint64_t max_error() const { return 0; }

    uint64_t bytes() const {
        return with_arrays([](const auto&... each) { return (each.format.bytes() + ...); }, each_array{});
    }

    uint64_t read(uint64_t offset) const {
        const auto from = [&](auto&... each) { return Layout::template read<uint64_t>(offset, each...); };
        return with_arrays(from, each_array{});
    }

private:
    using each_array = typename counting<Layout::traits.arrays>::type;

    template <unsigned... Which>
    uint64_t with_arrays(const auto& use, numbers<Which...> /*each*/) const {
        return use(arrays[Which]...);
    }
};

} // namespace foregone::detail

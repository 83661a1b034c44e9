// The values that a job leaves, as a plain array at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/store/native_data.hpp>

namespace foregone::detail {

template <class Value, class Space>
struct solved_native {
    /// A job whose cells are the values gives up its memory. Any other's are copied.
    template <class Run>
    void store(Run&& source, auto& running, const auto&... /*scale*/) {
        const stored_values where = source.work.stored();
        count_ = where.count;
        if constexpr (same_as<decltype(source.memory.cells), Value*>) {
            items_ = source.memory.cells + (running.problem.refused() ? 0 : where.offset);
            block_ = moved(source.block);
        } else {
            auto copy = running.run(room{{}, count_});
            if (!running.problem.refused()) {
                copy_values<Value>(copy.memory.cells, count_, source.memory, where.offset);
            }
            items_ = copy.memory.cells;
            block_ = moved(copy.block);
        }
    }

    template <job Job>
    static constexpr uint64_t most_bytes(const Job& source) {
        return bytes_for(source) +
               (same_as<typename Job::cell, Value> ? 0 : bytes_for(room{{}, source.stored().count}));
    }

    static const char* layout_name() { return unpacked::traits.name; }
    static uint64_t max_error() { return 0; }
    uint64_t bytes() const { return uint64_t{count_} * sizeof(Value); }
    const Value* address() const { return items_; }
    const Value& read(uint64_t offset) const { return items_[offset]; }

private:
    struct room : no_work {
        using cell = Value;

        uint32_t count;

        constexpr uint64_t cells() const { return count; }
    };

    typename Space::block block_{};
    const Value* items_ = nullptr;
    uint32_t count_ = 0;
};

} // namespace foregone::detail

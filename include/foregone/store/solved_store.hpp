// The store of a table that was solved at run time: it lives in a workspace.
#pragma once

#include <foregone/store/native_data.hpp>
#include <foregone/store/solved_data.hpp>
#include <foregone/store/solved_size.hpp>

namespace foregone::detail {

template <class Value, class Layout, class Space>
class solved_store : public store_of_values<Value> {
public:
    using layout_type = Layout;

    void store(const auto& source, auto& running, const auto&... scale) {
        data_.store(source.work.stored(), source.memory, choice_of<Layout>::goal, running, scale...);
    }

    const solved_data<Layout, Space>& stored_data() const { return data_; }
    const stored_values& extent() const { return data_.values; }
    uint64_t bytes() const { return data_.bytes(); }
    const char* layout_name() const { return data_.layout_name(); }
    uint64_t max_error() const { return data_.max_error; }
    const char* arrangement_name() const { return data_.order.name(); }
    void weigh(flash_tally& flash) const { data_.weigh(flash); }
    unsigned reads() const { return data_.reads(); }
    Value entry(uint64_t slot) const { return decoded<Value>(data_.read(slot)); }

protected:
    solved_data<Layout, Space> data_;
};

/// A plain array. A job whose cells are the values gives up its memory, and any other's are copied.
template <class Value, class Layout, class Space>
    requires(same_as<Layout, unpacked> || record<Value>)
class solved_store<Value, Layout, Space> : public store_of_values<Value> {
public:
    using layout_type = Layout;

    void store(auto&& source, auto& running, const auto&... /*scale*/) {
        const stored_values where = source.work.stored();
        count_ = where.count;
        if constexpr (same_as<decltype(source.memory.cells), Value*>) {
            items_ = source.memory.cells + (running.problem.refused() ? 0 : where.offset);
            block_ = moved(source.block);
        } else {
            auto copy = running.run(spare_cells<Value>{{}, count_});
            if (!running.problem.refused()) {
                copy_values<Value>(copy.memory.cells, count_, source.memory, where.offset);
            }
            items_ = copy.memory.cells;
            block_ = moved(copy.block);
        }
    }

    uint64_t bytes() const { return uint64_t{count_} * sizeof(Value); }
    static const char* layout_name() { return unpacked::traits.name; }
    static const char* arrangement_name() { return ""; }
    static uint64_t max_error() { return 0; }
    static void weigh(flash_tally& flash) { weigh_element<Value>(flash); }
    Value entry(uint64_t slot) const { return items_[slot]; }

    const Value* data() const
        requires same_as<Layout, unpacked>
    {
        return items_;
    }

private:
    typename Space::block block_{};
    const Value* items_ = nullptr;
    uint32_t count_ = 0;
};

} // namespace foregone::detail

// The working memory of a job: cells that start at 0.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// `read(i)` and `write(i)` give pointers that reach `room(i)` cells; write() may move a page, so take its
/// pointers first. `set` writes one cell and, unlike a pointer, leaves GCC no garbage.
template <class Memory>
concept job_memory = requires(Memory& memory, uint32_t index) {
    memory.set(index, memory[index]);
    *memory.write(index) = *memory.read(index + memory.room(index));
};

/// Run time: one block of cells.
template <class Cell>
struct flat_memory {
    static constexpr unsigned shift = 0; ///< it has no pages

    Cell* cells = nullptr;

    constexpr Cell operator[](uint32_t index) const { return cells[index]; }
    constexpr void set(uint32_t index, Cell value) const { cells[index] = value; }
    constexpr const Cell* read(uint32_t index) const { return cells + index; }
    constexpr Cell* write(uint32_t index) const { return cells + index; }
    constexpr const Cell* directory() const { return cells; }
    static constexpr uint32_t room(uint32_t /*index*/) { return UINT32_MAX; }

    struct window {
        Cell* items;
    };

    static constexpr uint32_t place_in_window(uint32_t index) { return index; }
    constexpr void open(uint32_t /*index*/, window& local, bool /*shared*/) const { local.items = cells; }
    static constexpr void close(uint32_t /*index*/, const window& /*local*/) {}
};

/// An array where the target allows one that large (AVR stops at 64 KB), else a tree of structs.
template <class Item, uint32_t Count, bool = uint64_t{Count} * sizeof(Item) <= SIZE_MAX / 2>
struct large_array {
    Item items[Count];

    constexpr Item& operator[](uint32_t index) { return items[index]; }
    constexpr const Item& operator[](uint32_t index) const { return items[index]; }
};

template <class Item, uint32_t Count>
struct large_array<Item, Count, false> {
    large_array<Item, Count / 2> low;
    large_array<Item, Count - Count / 2> high;

    constexpr Item& operator[](uint32_t index) {
        return index < Count / 2 ? low[index] : high[index - Count / 2];
    }
    constexpr const Item& operator[](uint32_t index) const {
        return index < Count / 2 ? low[index] : high[index - Count / 2];
    }
};

template <class Page>
inline constexpr Page zero_page{};

/// Compile time: the compiler keeps every slice's result, so a slice copies only the pages that it
/// writes and points to earlier slices for the rest. Pages that are never used cost nothing.
template <class Cell, uint32_t Pages, unsigned Shift>
class paged_memory {
public:
    static constexpr unsigned shift = Shift;
    static constexpr uint32_t page_cells = uint32_t{1} << Shift;
    using page = block<Cell, page_cells>;
    using every_page = large_array<page, Pages>;

    constexpr paged_memory() {
        for (const page*& current : current_.items) {
            current = &zero_page<page>;
        }
    }

    /// The next slice's memory; `previous` must have static storage.
    constexpr explicit paged_memory(const paged_memory* previous) : current_(previous->current_) {}

    constexpr Cell operator[](uint32_t index) const {
        return current_.items[index >> Shift]->items[index & (page_cells - 1)];
    }

    constexpr const Cell* read(uint32_t index) const {
        return current_.items[index >> Shift]->items + (index & (page_cells - 1));
    }

    constexpr Cell* write(uint32_t index) {
        return (owned_[index >> Shift] ? own_[index >> Shift] : copy_page(index >> Shift))->items +
               (index & (page_cells - 1));
    }

    constexpr void set(uint32_t index, Cell value) {
        (owned_[index >> Shift] ? own_[index >> Shift] : copy_page(index >> Shift))
            ->items[index & (page_cells - 1)] = value;
    }

    static constexpr uint32_t room(uint32_t index) { return page_cells - (index & (page_cells - 1)); }

    /// GCC writes a local array four times faster than it writes through a pointer. So a job may take a page
    /// of integers as a local window, from `open` until `close`. Structs are written in place.
    using window = conditional<integer<Cell>, page, typename flat_memory<Cell>::window>;

    static constexpr uint32_t place_in_window(uint32_t index) { return index & (page_cells - 1); }

    /// With `shared`, reads see the window. GCC then never takes this memory for a constant again, so that is
    /// only for a trial.
    constexpr void open(uint32_t index, window& local, bool shared) {
        if constexpr (integer<Cell>) {
            local = page_at(index >> Shift);
            if (shared) {
                replace_page(index >> Shift, local);
            }
        } else {
            local.items = write(index - place_in_window(index));
        }
    }

    constexpr void close(uint32_t index, const window& local) {
        if constexpr (integer<Cell>) {
            set_page(index >> Shift, local);
        }
    }

    /// For a reader that cannot afford a call.
    constexpr const block<const page*, Pages>* directory() const { return &current_; }
    constexpr const page& page_at(uint32_t number) const { return *current_.items[number]; }
    constexpr void replace_page(uint32_t number, const page& filled) { current_.items[number] = &filled; }

private:
    constexpr page* copy_page(uint32_t number) { return set_page(number, *current_.items[number]); }

    constexpr page* set_page(uint32_t number, const page& filled) {
        page& copy = owned_[number] ? *own_[number] : copies_[copied_++];
        copy = filled;
        current_.items[number] = &copy;
        owned_[number] = true;
        return own_[number] = &copy;
    }

    block<const page*, Pages> current_{};
    page* own_[Pages]{};
    bool owned_[Pages]{}; ///< under UBSan, GCC will not compare a pointer with null in a constant
    every_page copies_{};
    uint32_t copied_ = 0;
};

} // namespace foregone::detail

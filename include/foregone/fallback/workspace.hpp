// Where a run-time solver works: a caller's buffer, or the heap if asked.
#pragma once

#include <foregone/core/job.hpp>

namespace foregone {
namespace detail {

/// Zeroed memory for one job.
template <class Cell>
class borrowed_cells {
public:
    borrowed_cells() = default;
    explicit borrowed_cells(Cell* cells) : cells_(cells) {}

    [[nodiscard]] Cell* get() const { return cells_; }

private:
    Cell* cells_ = nullptr;
};

/// A separate type, so that a program that never allocates links no heap function.
template <class Cell>
class owned_cells {
public:
    owned_cells() = default;
    explicit owned_cells(size_t count) : cells_(static_cast<Cell*>(__builtin_calloc(count, sizeof(Cell)))) {}
    owned_cells(owned_cells&& other) noexcept : cells_(other.cells_) { other.cells_ = nullptr; }
    owned_cells(const owned_cells&) = delete;
    owned_cells& operator=(const owned_cells&) = delete;
    ~owned_cells() { __builtin_free(cells_); }

    owned_cells& operator=(owned_cells&& other) noexcept {
        Cell* const old = cells_;
        cells_ = other.cells_;
        other.cells_ = old;
        return *this;
    }

    [[nodiscard]] Cell* get() const { return cells_; }

private:
    Cell* cells_ = nullptr;
};

/// Includes room to align, so the figure holds for a buffer at any address.
template <job Job>
constexpr uint64_t bytes_for(const Job& work) {
    using cell = typename Job::cell;
    return work.cells() == 0 ? 0 : work.cells() * sizeof(cell) + alignof(cell) - 1;
}

/// The same for a caller to declare: SIZE_MAX where this target cannot address enough.
template <job Job>
constexpr size_t buffer_size_for(const Job& work) {
    return static_cast<size_t>(smaller<uint64_t>(bytes_for(work), SIZE_MAX));
}

struct heap_workspace {
    static constexpr error shortage = error::out_of_memory;

    template <job Job>
    [[nodiscard]] owned_cells<typename Job::cell> take(const Job& work) const {
        using cells = owned_cells<typename Job::cell>;
        return work.cells() == 0 || bytes_for(work) > SIZE_MAX / 2 ? cells()
                                                                   : cells(static_cast<size_t>(work.cells()));
    }
};

struct buffer_workspace {
    static constexpr error shortage = error::workspace_too_small;

    void* data;
    size_t bytes;

    template <job Job>
    [[nodiscard]] borrowed_cells<typename Job::cell> take(const Job& work) const {
        using cell = typename Job::cell;
        if (work.cells() == 0 || bytes_for(work) > bytes) {
            return {};
        }
        void* const aligned =
            static_cast<char*>(data) + (0U - reinterpret_cast<uintptr_t>(data)) % alignof(cell);
        __builtin_memset(aligned, 0, static_cast<size_t>(work.cells()) * sizeof(cell));
        return borrowed_cells<cell>(static_cast<cell*>(aligned));
    }
};

constexpr heap_workspace workspace_from(heap_workspace heap) {
    return heap;
}

template <storable Element, size_t Count>
constexpr buffer_workspace workspace_from(Element (&array)[Count]) {
    return {array, sizeof(array)};
}

template <class Container>
    requires requires(Container& buffer) {
        static_cast<void*>(buffer.data());
        buffer.size();
    }
constexpr buffer_workspace workspace_from(Container& buffer) {
    return {buffer.data(), buffer.size() * sizeof(*buffer.data())};
}

} // namespace detail

/// In place of a buffer: take the workspace from the heap.
inline constexpr detail::heap_workspace allocating{};

/// `allocating`, an array, or anything with writable data() and size(). A temporary must be a span:
/// the memory of a temporary container would be gone before it is used.
template <class Workspace>
concept workspace = requires(Workspace& named, const Workspace& temporary) {
    detail::workspace_from(named);
    detail::workspace_from(temporary);
};

} // namespace foregone

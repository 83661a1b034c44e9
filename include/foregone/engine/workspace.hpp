// Where run-time jobs work: a caller's buffer, or the heap if asked.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/engine/job.hpp>

namespace foregone {
namespace detail {

/// Includes room to align, so the figure holds for a buffer at any address.
template <job Job>
constexpr uint64_t bytes_for(const Job& work) {
    using cell = typename Job::cell;
    return work.cells() == 0 ? 0 : work.cells() * sizeof(cell) + alignof(cell) - 1;
}

/// For a caller to declare: SIZE_MAX where this target cannot address enough.
constexpr size_t buffer_size(uint64_t bytes) {
    return static_cast<size_t>(smaller<uint64_t>(bytes, SIZE_MAX));
}

/// `take` gives a block of zeroed memory, whose address is null if there is not enough. `extend` adds zeroed
/// memory to the last block taken, and may move it.
struct heap_workspace {
    static constexpr error shortage = error::out_of_memory;

    struct block {
        void* address = nullptr;

        block() = default;
        explicit block(size_t bytes) : address(allocate_zeroed(bytes)) {}
        block(block&& other) noexcept : address(other.address) { other.address = nullptr; }
        ~block() { deallocate(address); }

        block& operator=(block&& other) noexcept {
            void* const old = address;
            address = other.address;
            other.address = old;
            return *this;
        }
    };

    static block take(uint64_t bytes, size_t /*alignment*/) {
        return bytes > SIZE_MAX / 2 ? block() : block(static_cast<size_t>(bytes));
    }

    static bool extend(block& taken, uint64_t had, uint64_t bytes) {
        void* const address = bytes > SIZE_MAX / 2 ? nullptr : reallocate(taken.address, buffer_size(bytes));
        if (address != nullptr) {
            taken.address = address;
            set_to_zero(static_cast<char*>(address) + had, buffer_size(bytes - had));
        }
        return address != nullptr;
    }
};

/// A separate type, so that a program that never allocates links no heap function. Blocks follow each other.
struct buffer_workspace {
    static constexpr error shortage = error::workspace_too_small;

    struct block {
        void* address = nullptr;
    };

    void* data;
    size_t left;

    block take(uint64_t bytes, size_t alignment) {
        if (bytes > left) {
            return {};
        }
        char* const start = static_cast<char*>(data);
        set_to_zero(start, static_cast<size_t>(bytes));
        data = start + bytes;
        left -= static_cast<size_t>(bytes);
        return {start + (0U - reinterpret_cast<uintptr_t>(start)) % alignment};
    }

    bool extend(block& /*taken*/, uint64_t had, uint64_t bytes) {
        return take(bytes - had, 1).address != nullptr;
    }
};

template <class Space>
    requires same_as<Space, heap_workspace> || same_as<Space, buffer_workspace>
constexpr Space workspace_from(Space space) {
    return space;
}

template <storable Element, size_t Count>
constexpr buffer_workspace workspace_from(Element (&array)[Count]) {
    return {array, sizeof(array)};
}

template <class Container>
    requires requires(Container& buffer) { static_cast<void*>(buffer.data() + buffer.size()); }
constexpr buffer_workspace workspace_from(Container& buffer) {
    return {buffer.data(), buffer.size() * sizeof(*buffer.data())};
}

template <class Workspace>
using space_of = decltype(workspace_from(declared<Workspace>()));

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

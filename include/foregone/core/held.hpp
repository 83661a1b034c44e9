// How one object refers to a table or a game: a static one as nothing, any other by its address.
#pragma once

#include <foregone/core/flash.hpp>

namespace foregone::detail {

/// The one object of a stateless type.
template <class Type>
FOREGONE_DETAIL_FLASH inline constexpr Type instance{};

/// `Tag` tells apart members of the same type, which could not otherwise all be empty.
template <class Held, int Tag = 0>
struct held {
    const Held* address;

    constexpr explicit held(const Held& object) : address(&object) {}
    constexpr const Held& operator*() const { return *address; }
};

template <stateless Held, int Tag>
struct held<Held, Tag> {
    constexpr held() = default;
    constexpr explicit held(const Held& /*object*/) {}
    constexpr const Held& operator*() const { return instance<Held>; }
};

} // namespace foregone::detail

// How one object keeps another: a static one as nothing, a named one by address, a temporary by value.
#pragma once

#include <foregone/base/flash.hpp>

namespace foregone::detail {

/// The one object of a type that needs no arguments.
template <class Type>
FOREGONE_DETAIL_FLASH inline constexpr Type instance{};

/// `Given` is deduced from a forwarding reference. `Tag` lets members of one type all be empty.
template <class Given, int Tag = 0>
struct held {
    unqualified<Given> object;

    constexpr held(Given& given) : object(moved(given)) {}
    constexpr const Given& operator*() const { return object; }
};

template <class Named, int Tag>
    requires(!stateless<unqualified<Named>>)
struct held<Named&, Tag> {
    const Named* address;

    constexpr held(const Named& given) : address(&given) {}
    constexpr const Named& operator*() const { return *address; }
};

template <class Given, int Tag>
    requires stateless<unqualified<Given>>
struct held<Given, Tag> {
    constexpr held() = default;
    constexpr held(const unqualified<Given>& /*given*/) {}
    constexpr const unqualified<Given>& operator*() const { return instance<unqualified<Given>>; }
};

} // namespace foregone::detail

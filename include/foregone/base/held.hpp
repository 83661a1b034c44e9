// How one object keeps another: a static one as nothing, a named one by address, a temporary by value.
#pragma once

#include <foregone/base/flash.hpp>

namespace foregone::detail {

/// The one object of a stateless type.
template <class Type>
FOREGONE_DETAIL_FLASH inline constexpr Type instance{};

template <class Type>
constexpr Type&& moved(Type& object) {
    return static_cast<Type&&>(object);
}

/// `Given` is deduced from a forwarding reference. `Tag` lets members of one type all be empty.
template <class Given, int Tag = 0>
struct held {
    unqualified<Given> object;

    constexpr explicit held(Given& given) : object(moved(given)) {}
    constexpr const Given& operator*() const { return object; }
};

template <class Named, int Tag>
    requires(!stateless<unqualified<Named>>)
struct held<Named&, Tag> {
    const Named* address;

    constexpr explicit held(const Named& given) : address(&given) {}
    constexpr const Named& operator*() const { return *address; }
};

template <class Given, int Tag>
    requires stateless<unqualified<Given>>
struct held<Given, Tag> {
    constexpr held() = default;
    constexpr explicit held(const unqualified<Given>& /*given*/) {}
    constexpr const unqualified<Given>& operator*() const { return instance<unqualified<Given>>; }
};

/// Empty, or a copy of something that may have no default constructor or assignment.
template <class Value>
class optional {
public:
    optional() {}
    explicit optional(const Value& value) : box_{value}, full_(true) {}
    optional(const optional& other) { *this = other; }
    optional(optional&& other) noexcept { *this = moved(other); }
    ~optional() { clear(); }

    optional& operator=(const optional& other) {
        return this == &other ? *this : refill(other.full_, other.box_);
    }
    optional& operator=(optional&& other) noexcept { return refill(other.full_, moved(other.box_)); }
    const Value& operator*() const { return box_.value; }

private:
    struct box {
        Value value;

        static void* operator new(size_t /*bytes*/, box* place) { return place; }
    };

    void clear() {
        if (full_) {
            box_.~box();
        }
        full_ = false;
    }

    optional& refill(bool full, auto&& source) {
        clear();
        full_ = full && new (&box_) box(static_cast<decltype(source)>(source));
        return *this;
    }

    union {
        box box_;
    };
    bool full_ = false;
};

} // namespace foregone::detail

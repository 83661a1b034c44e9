// Compares plans through their cursors.
#pragma once

namespace test {

/// Whether two cursors make the same tries on every line of play from here.
template <class One, class Other>
bool same_choices(const One& one, const Other& other) {
    const auto next_try = [](const auto& at) {
        if constexpr (requires { at.probe(); }) {
            return at.probe();
        } else {
            return at.guess();
        }
    };
    const auto answer = [](auto& at, bool which) {
        if constexpr (requires { at.probe(); }) {
            return (which ? at.passed() : at.failed()).has_value();
        } else {
            return (which ? at.higher() : at.lower()).has_value();
        }
    };
    const auto same_after = [&](bool which) {
        One first = one;
        Other second = other;
        const bool goes_on = answer(first, which);
        return goes_on == answer(second, which) && (!goes_on || same_choices(first, second));
    };
    return next_try(one) == next_try(other) && same_after(false) && same_after(true);
}

} // namespace test

// The whole table of some rules, solved at run time and stored in the same layouts as a static one.
#pragma once

#include <foregone/store/solved_store.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/workspace_bytes.hpp>

namespace foregone {
namespace detail {

template <table_rules Rules, table_layout Layout, class Space, bool Endless = same_as<Layout, periodic>,
          class Store = solved_store<typename Rules::value_type, conditional<Endless, packed, Layout>, Space>>
class solved_rules : public conditional<Endless, repeating_store<Store>, Store> {
public:
    using rules_type = Rules;

    solved_rules() = default;
    solved_rules(const Rules& rules, uint32_t last, auto& running) : rules_(rules) {
        auto solved = running.run(table_solver<Endless>(rules, last));
        const auto resting = [&](work_done) { return solved.work.progress(); };
        if constexpr (needs_reading<Rules, Layout>) {
            this->store(running.run(reading<Endless>(rules, last, solved.work, solved.memory), resting),
                        running, resting);
        } else {
            this->store(solved, running, resting);
        }
    }

    const Rules& rules() const { return rules_; }

private:
    Rules rules_{};
};

} // namespace detail

/// Why `solve<Layout>` would refuse these rules or this size, with the numbers.
template <table_layout Layout, detail::table_rules Rules>
constexpr refusal diagnose(const Rules& rules, detail::integer auto last) {
    return detail::validate(rules, last, detail::stage::run_time_table);
}

/// The run-time twin of `table<rules, last, Layout>`: a `lookup_table` that lives in `buffer`.
template <class Layout = packed, class Rules, detail::integer Size, workspace Workspace>
    requires detail::layout_for<Layout, Rules>
[[nodiscard]] result<detail::basic_table<detail::given_range,
                                         detail::solved_rules<Rules, Layout, detail::space_of<Workspace>>>>
solve(const Rules& rules, Size last, Workspace&& buffer, progress_callback auto... progress) {
    if (const refusal problem = diagnose<Layout>(rules, last); problem.refused()) {
        return problem.cause;
    }
    auto running = detail::driver_for(buffer, progress...);
    const auto end = static_cast<uint32_t>(last);
    const detail::given_range indices{
        {rules.first(), detail::same_as<Layout, periodic> ? UINT64_MAX : end, end - rules.first()}};
    return {{indices, {rules, end, running}}, running.problem.cause};
}

} // namespace foregone

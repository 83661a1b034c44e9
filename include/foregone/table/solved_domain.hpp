// A recurrence or a function's table at run time: whole, or carried on past the end of the static one.
#pragma once

#include <foregone/store/solved_native.hpp>
#include <foregone/table/fallback.hpp>
#include <foregone/table/recurrence.hpp>
#include <foregone/table/solved_table.hpp>

namespace foregone {

/// A refusal, with the entry that was being worked out and, for a bad read, the index that it read.
template <class Index>
struct step_refusal : refusal {
    Index index{};
    coordinates<(sizeof(Index) + 7) / 8> read{};
};

namespace detail {

/// A range whose end is known only at run time.
template <class Index, Index Low>
struct open_bounds {
    static constexpr Index low = Low;
    using slot_number = uint32_t;
    using bound = conditional<fits_in<uint32_t>(Low) && sizeof(Index) == 4, uint32_t, Index>;

    Index high = Low;
    uint64_t span = 0;
};

template <class Subject>
concept has_rising_range =
    has_rule<Subject> && integer<typename Subject::solved_domain::bound> && !Subject::solved_domain::descends;

/// The subject's rule over another domain.
template <class Domain, class Before = void, class Rule>
constexpr auto rule_over(const Rule& rule) {
    if constexpr (Rule::reads_earlier) {
        return by_recurrence<Domain, typename Rule::function, Before>{{}, {*rule}};
    } else {
        return rule;
    }
}

/// The indices of a rising range from `Skipped` after its first up to n, or why it cannot go there.
template <has_rising_range Subject, uint32_t Skipped = 0, class Whole = typename Subject::solved_domain,
          class Index = unqualified<decltype(Whole::low)>>
struct reaching {
    static constexpr auto low = static_cast<Index>(static_cast<uint64_t>(Whole::low) + Skipped);
    using domain = range_domain<open_bounds<Index, low>>;
    using rule = decltype(declared<Subject>().rule());
    using before = conditional<rule::reads_earlier,
                               type_list<some_earlier<Whole, typename Subject::value_type>>, type_list<>>;

    domain indices{};
    refusal problem{};

    constexpr explicit reaching(integer auto n) {
        const auto high = static_cast<Index>(n);
        const uint64_t span = static_cast<uint64_t>(high) - static_cast<uint64_t>(low);
        if (Whole{}.why_missing(n) == error::below_first) {
            problem = {error::below_first, saturated(n), saturated(Whole::low)};
        } else if (!fits_in<Index>(n) || span + Skipped >= most_solved_entries) {
            problem = {error::past_limit, saturated(n), most_solved_entries};
        } else if (!parameters<typename rule::function, before, Index>::hold(high)) {
            problem = {error::narrow_parameter, saturated(n)};
        } else {
            indices = {{high, span}};
        }
    }
};

template <class Domain, class Rule, class Value, class Layout, class Space,
          class Data = solved_data_for<Layout, Value, Space>>
class solved_over : public domain_interface<solved_over<Domain, Rule, Value, Layout, Space>, Domain, Value,
                                            solved_members<Data, Layout>> {
    using work = filling<Domain, Rule, Value, conditional<Layout::traits.native, Value, cell_for<Value>>>;

public:
    using rule_type = Rule;

    solved_over() = default;
    solved_over(const Domain& indices, const Rule& rule, auto& running) : domain_(indices) {
        const auto finished = [&](work_done /*storing*/) {
            return work_done{indices.count(), indices.count()};
        };
        this->data_.store(running.run(work(indices, rule)), running, finished);
    }

    static constexpr size_t most_bytes(const Domain& indices, const Rule& rule) {
        return buffer_size(Data::most_bytes(work(indices, rule)));
    }

    Domain domain() const { return domain_; }
    Value entry(uint32_t slot) const { return decoded<Value>(this->data_.read(slot)); }

private:
    Domain domain_{};
};

template <class Subject, class Domain, class Space>
using solved_subject = solved_over<Domain, decltype(rule_over<Domain>(declared<Subject>().rule())),
                                   typename Subject::value_type, typename Subject::layout_type, Space>;

template <class Subject, class Domain, class Workspace>
result<solved_subject<Subject, Domain, space_of<Workspace>>>
solve_over(const Subject& subject, const Domain& indices, Workspace& buffer, auto&... progress) {
    auto running = driver_for(buffer, progress...);
    return {{indices, rule_over<Domain>(subject.rule()), running}, running.problem.cause};
}

/// A recurrence carries on from the table's own entries, so its memory holds only those past the end.
template <has_rising_range Table>
    requires table_over_domain<Table>
struct beyond<Table> {
    using value = typename Table::value_type;
    using tail = reaching<Table, Table::size()>;
    static constexpr bool needs_memory = Table::rule_type::reads_earlier;

    static constexpr auto continuation(const typename tail::domain& indices) {
        static_assert(Table::layout_type::traits.tolerance == 0,
                      "foregone: a recurrence cannot carry on from entries that are only within a tolerance");
        const auto rule = rule_over<typename tail::domain, Table>(Table::rule());
        return filling<typename tail::domain, unqualified<decltype(rule)>, value, value>(indices, rule);
    }

    static constexpr bool is_past(integer auto n) {
        return Table::domain().why_missing(n) == error::past_last;
    }

    static constexpr size_t bytes([[maybe_unused]] integer auto n) {
        if constexpr (needs_memory) {
            const tail rest(n);
            return rest.problem.refused() ? 0 : buffer_size(bytes_for(continuation(rest.indices)));
        }
        return 0;
    }

    static constexpr result<value> answer([[maybe_unused]] auto running, integer auto n) {
        const tail rest(n);
        if (rest.problem.refused()) {
            return rest.problem.cause;
        }
        if constexpr (needs_memory) {
            const auto solved = running.run(continuation(rest.indices));
            return running.problem.refused() ? result<value>(running.problem.cause)
                                             : solved.memory[rest.indices.count() - 1];
        } else {
            return call_with(*Table::rule(), rest.indices.high);
        }
    }
};

} // namespace detail

/// The run-time twin of a recurrence, or of a table over a domain. It lives in `buffer`.
template <detail::has_rule Subject, workspace Workspace>
[[nodiscard]] auto solve(const Subject& subject, Workspace&& buffer, progress_callback auto... progress) {
    return detail::solve_over(subject, typename Subject::solved_domain{}, buffer, progress...);
}

/// The same for a rising range, from its first index to `last`.
template <detail::has_rising_range Subject, detail::integer Size, workspace Workspace>
[[nodiscard]] auto solve(const Subject& subject, Size last, Workspace&& buffer,
                         progress_callback auto... progress) {
    const detail::reaching<Subject> whole(last);
    using solved = decltype(detail::solve_over(subject, whole.indices, buffer, progress...));
    return whole.problem.refused() ? solved(whole.problem.cause)
                                   : detail::solve_over(subject, whole.indices, buffer, progress...);
}

/// A buffer that is enough for `solve(subject, buffer)`.
template <detail::has_rule Subject, class Domain = typename Subject::solved_domain>
constexpr size_t workspace_bytes(const Subject& subject) {
    return detail::solved_subject<Subject, Domain, detail::buffer_workspace>::most_bytes({}, subject.rule());
}

/// With a layout named, a buffer for `solve(subject, last, buffer)`; 0 if it would refuse.
template <table_layout Layout, detail::has_rising_range Subject>
    requires detail::same_as<Layout, typename Subject::layout_type>
constexpr size_t workspace_bytes(const Subject& subject, detail::integer auto last) {
    using namespace detail;
    using indices = typename reaching<Subject>::domain;
    const reaching<Subject> whole(last);
    return whole.problem.refused() ? 0
                                   : solved_subject<Subject, indices, buffer_workspace>::most_bytes(
                                         whole.indices, rule_over<indices>(subject.rule()));
}

/// Runs a recurrence as `solve` would, and says why it fails, and where.
template <detail::has_rule Subject, class Domain = typename Subject::solved_domain>
    requires(decltype(detail::declared<Subject>().rule())::reads_earlier)
step_refusal<typename Domain::index_type> diagnose(const Subject& subject, workspace auto&& buffer) {
    using value = typename Subject::value_type;
    auto running = detail::driver_for(buffer);
    const auto work =
        running.run(detail::filling<Domain, decltype(subject.rule()), value, value>({}, subject.rule())).work;
    return {running.problem,
            work.index_at(static_cast<int64_t>(detail::larger<uint64_t>(work.progress().done, 1)) - 1),
            work.fault().read};
}

} // namespace foregone

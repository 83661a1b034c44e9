// A recurrence or a function's table at run time: whole, or carried on past the end of the static one.
#pragma once

#include <foregone/table/fallback.hpp>
#include <foregone/table/recurrence.hpp>
#include <foregone/table/solved_native.hpp>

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

/// The job that carries a static recurrence on to the end of `tail`.
template <class Table, class Domain>
constexpr auto continuation(const Domain& tail) {
    using value = typename Table::value_type;
    const auto rule = rule_over<Domain, Table>(Table::rule());
    return filling<Domain, unqualified<decltype(rule)>, value, value>(tail, rule);
}

template <class Table>
concept extensible_table = has_rising_range<Table> && table_over_domain<Table>;

template <extensible_table Table, class Space>
struct domain_fallback {
    using value_type = typename Table::value_type;

    FOREGONE_DETAIL_EMPTY_MEMBER Space space;

    [[nodiscard]] constexpr result<value_type> operator()(integer_argument auto n) const {
        if (Table::domain().why_missing(n) != error::past_last) {
            return Table{}.at(n);
        }
        const reaching<Table, Table::size()> tail(n);
        if (tail.problem.refused()) {
            return tail.problem.cause;
        }
        if constexpr (Table::rule_type::reads_earlier) {
            driver<Space, ignore_all> running{space, {}};
            const auto solved = running.run(continuation<Table>(tail.indices));
            return running.problem.refused() ? result<value_type>(running.problem.cause)
                                             : solved.memory[tail.indices.count() - 1];
        } else {
            return call_with(*Table::rule(), tail.indices.high);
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

/// The buffer that `with_fallback(table, buffer)(n)` needs: it holds the entries past the table's end.
template <detail::extensible_table Table>
constexpr size_t workspace_bytes(Table /*table*/, detail::integer auto n) {
    using namespace detail;
    if constexpr (Table::rule_type::reads_earlier) {
        if (Table::domain().why_missing(n) == error::past_last) {
            const reaching<Table, Table::size()> tail(n);
            return tail.problem.refused() ? 0 : buffer_size(bytes_for(continuation<Table>(tail.indices)));
        }
    }
    return 0;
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

/// A function of n that reads a table over a rising range, and past its end carries on in `buffer`.
template <detail::extensible_table Table, workspace Buffer>
constexpr detail::domain_fallback<Table, detail::space_of<Buffer>> with_fallback(Table /*table*/,
                                                                                 Buffer&& buffer) {
    static_assert(!Table::rule_type::reads_earlier || Table::layout_type::traits.tolerance == 0,
                  "foregone: a recurrence cannot carry on from entries that are only within a tolerance");
    return {detail::workspace_from(buffer)};
}

template <detail::extensible_table Table>
constexpr auto with_fallback(Table /*table*/) {
    constexpr bool needs_none = !Table::rule_type::reads_earlier;
    static_assert(needs_none, "foregone: past this table its step needs memory, so give with_fallback a "
                              "workspace: a named buffer, a span or allocating");
    return detail::conditional<needs_none, detail::domain_fallback<Table, detail::no_workspace>,
                               detail::stand_in>{};
}

} // namespace foregone

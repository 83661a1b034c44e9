// Checks a table against a recurrence's step: each entry must be what the step makes of the stored entries
// before it. By induction along the domain's order, every entry is then the recurrence's own value.
#pragma once

#include <foregone/check/properties.hpp>

namespace foregone {
namespace detail {

/// `Domain` is void for the table's own.
template <class Domain, class Step>
struct stepping : held<Step> {
    template <class Subject>
    static constexpr auto say_what_it_needs() {
        static_assert(same_as<Domain, stand_in>,
                      "foregone: by_step checks a static or solved table, with a step that takes "
                      "'auto& earlier' and each coordinate of its index, and gives its value");
    }
};

struct step_reads {
    uint32_t current = 0;
    uint64_t cost = 0;
    error fault = error::none;
};

template <class Table, class Domain>
struct stored_entries {
    const Table* table;
    const Domain* domain;
    step_reads* reads;

    constexpr typename Table::value_type operator()(auto... index) const {
        if constexpr (!index_in_kind<Domain, decltype(index)...>) {
            refuse_as_index<decltype(index)...>();
        } else {
            reads->cost += lookup_cost<Table> + Domain::cost;
            if constexpr (has_empty_entries<Domain>) {
                if (Domain::is_empty(index...)) {
                    return {};
                }
            }
            const uint64_t slot = domain->find(index...);
            if (slot < reads->current) {
                return look_up(*table, index...);
            }
            reads->fault =
                either({reads->fault}, {slot == not_in_domain ? error::read_outside : error::read_ahead})
                    .cause;
        }
        return {};
    }

    constexpr auto operator[](auto index) const { return (*this)(index); }
};

template <class Table, class Domain, class Step>
using step_result =
    value_at<Step, joined<type_list<stored_entries<Table, Domain>>, typename Domain::indices>>;

template <class Table, class Domain, class Step>
class step_proof {
    using value = typename Table::value_type;
    using made = conditional<floating<value>, value, step_result<Table, Domain, Step>>;

public:
    using report_type = report<value, made, typename Domain::index_type>;
    static constexpr proof_traits traits{
        .takes_range = false, .runs_user_code = true, .locates_calls = true, .paces_itself = true};

    constexpr step_proof(const Table& checked, const Domain& indices, const Step& step)
        : table_(&checked), domain_(indices), step_(&step) {}

    constexpr refusal problem() const { return narrowing_in<Step, stored_entries<Table, Domain>>(domain_); }
    constexpr uint64_t steps() const { return domain_.count(); }
    static constexpr user_call next_call(uint64_t step) { return {saturated(step)}; }
    constexpr auto index_at(uint64_t step) const {
        return index_in<typename Domain::index_type>(domain_, static_cast<uint32_t>(step));
    }

    constexpr uint64_t check_from(auto& /*memory*/, uint64_t step, uint32_t budget,
                                  report_type& found) const {
        step_reads reads{static_cast<uint32_t>(step)};
        stored_entries<Table, Domain> earlier{table_, &domain_, &reads};
        domain_.walk(reads.current, [&](auto... index) {
            const result<value> stored = table_->at(index...);
            const auto expected = static_cast<made>(call_with(*step_, earlier, index...));
            error cause = stored.has_value() ? reads.fault : stored.error();
            if (cause == error::none && !same_value(stored.value(), expected)) {
                cause = error::wrong_value;
            }
            ++reads.current;
            reads.cost += 2 * lookup_cost<Table> + 24 * sizeof(value);
            return cause == error::none
                       ? reads.cost < budget
                       : found.fail(cause, as_one_index(index...), stored.value_or({}), expected);
        });
        return reads.current;
    }

private:
    const Table* table_;
    Domain domain_;
    const Step* step_;
};

template <class Given, class Table>
using stepped_domain = conditional<same_as<Given, void>, domain_type_of<Table>, Given>;

template <any_table Table, class Given, class Step>
    requires comparable<typename Table::value_type,
                        step_result<Table, stepped_domain<Given, Table>, unqualified<Step>>>
struct proof<Table, stepping<Given, Step>>
    : step_proof<Table, stepped_domain<Given, Table>, unqualified<Step>> {
    static constexpr auto stepped_in(const Table& checked) {
        if constexpr (same_as<Given, void>) {
            return domain_in(checked);
        } else {
            return Given{};
        }
    }

    constexpr proof(const Table& checked, const held<Step>& oracle, const index_span& /*span*/)
        : proof::step_proof(checked, stepped_in(checked), *oracle) {}
};

template <our_table Table>
    requires(Table::rule_type::reads_earlier && stateless<typename Table::rule_type::function> &&
             choice_of<typename Table::layout_type>::goal.tolerance == 0)
struct proof<Table, own_rules>
    : step_proof<Table, typename Table::domain_type, typename Table::rule_type::function> {
    constexpr proof(const Table& checked, own_rules /*oracle*/, const index_span& /*span*/)
        : proof::step_proof(checked, checked.domain(), instance<typename Table::rule_type::function>) {}
};

} // namespace detail

/// The oracle that each entry is what this step makes of the entries before it.
template <class Step>
constexpr detail::stepping<void, Step> by_step(Step&& step) {
    return {{step}};
}

/// The same over another domain, such as `descending(range)` or `intervals`, all of which the table must
/// have.
template <class Domain, class Step>
constexpr detail::stepping<detail::domain_for<Domain>, Step> by_step(Domain /*domain*/, Step&& step) {
    return {{step}};
}

FOREGONE_DETAIL_USAGE(by_step, "a step, or a domain and a step")

} // namespace foregone

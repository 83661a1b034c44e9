// With no oracle, a function's table is checked against that function, to its layout's tolerance.
#pragma once

#include <foregone/check/properties.hpp>

namespace foregone::detail {

template <class Table, class Function, uint64_t Tolerance = Table::layout_type::traits.tolerance>
using oracle_from = conditional<Tolerance == 0, Function, closeness<Tolerance, 1, Function>>;

template <class Table, class Function, class Oracle = oracle_from<Table, Function>>
struct function_proof : proof<Table, Oracle> {
    constexpr function_proof(const Table& checked, auto /*rules*/, const index_span& span)
        : proof<Table, Oracle>(checked, instance<Oracle>, span) {}
};

template <table_over_domain Table>
    requires(!Table::rule_type::reads_earlier)
struct proof<Table, own_rules> : function_proof<Table, typename Table::rule_type::function> {
    using proof::function_proof::function_proof;
};

template <lookup_table Table, class Rules>
    requires requires { typename Rules::tabulated_function; }
struct proof<Table, Rules> : function_proof<Table, typename Rules::tabulated_function> {
    using proof::function_proof::function_proof;
};

} // namespace foregone::detail

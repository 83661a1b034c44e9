// Puts a search plan into a C header, with the C twin of the plan cursor.
#pragma once

#include <foregone/guess/search_plan.hpp>
#include <foregone/io/c_table.hpp>

#include <functional>
#include <string>

namespace foregone::detail {

/// The words and bounds of a walker; see `plan_position`.
struct c_walker {
    uint64_t low;
    uint64_t high;
    std::string split; ///< a C expression in s->low, s->high and s->node
    bool keeps_split = false;
    std::string try_name = "guess";
    std::string above_name = "higher";
    std::string below_name = "lower";
};

inline void add_walker(c_header& header, const c_walker& walker) {
    const std::string index = c_unsigned_type(larger(16U, bit_width(walker.high)));
    const std::string cast = '(' + index + ")(";
    const auto add_answer = [&](const std::string& name, const std::string& refused,
                                const std::string& update) {
        header.add_code("static inline int $_" + name + "($_search *s) {\n    const " + index +
                        " tried = $_" + walker.try_name + "(s);\n    if (" + refused +
                        ") {\n        return 0;\n    }\n" + update + "    return 1;\n}\n\n");
    };
    // `$_start` has no initialiser, which AVR would keep in RAM.
    header.add_code(
        "typedef struct {\n    " + index + " low, high, node;\n} $_search;\n\n" +
        "static inline $_search $_start(void) {\n    $_search s;\n    s.low = " + c_constant(walker.low) +
        ";\n    s.high = " + c_constant(walker.high) + ";\n    s.node = 0;\n    return s;\n}\n\n" +
        "/* True once one candidate is left. */\n"
        "static inline int $_done(const $_search *s) {\n    return s->low == s->high;\n}\n\n" +
        "static inline " + index + " $_" + walker.try_name + "(const $_search *s) {\n    return " + cast +
        "$_done(s) ? " + (walker.keeps_split ? "0U" : "s->low") + " : " + cast + walker.split + "));\n}\n\n" +
        "/* These two return 0, and change nothing, if the answer leaves no candidate or the "
        "search is done. */\n");
    add_answer(walker.above_name, walker.keeps_split ? "$_done(s)" : "tried == s->high",
               "    s->node = " + cast + "s->node + 1U + tried - s->low);\n    s->low = " + cast +
                   "tried + 1U);\n");
    add_answer(walker.below_name, walker.keeps_split ? "$_done(s)" : "tried == s->low",
               "    s->node = " + cast + "s->node + 1U);\n    s->high = " +
                   (walker.keeps_split ? "tried" : cast + "tried - 1U)") + ";\n");
}

inline void add_cost(c_header& header, uint64_t cost) {
    header.add_code("/* The most that following this plan can cost. */\n#define $_COST " + c_constant(cost) +
                    "\n\n");
}

template <class Layout, class Plan>
    requires requires(const Plan plan) { plan.above_first(); }
void describe_in_c(c_header& header, const Plan& plan, Layout /*layout*/) {
    add_cost(header, plan.cost());
    const c_accessor types = add_table<pieces>(header, "$_above_first", plan.above_first());
    add_table<pieces>(header, "$_above_rest", plan.above_rest());
    add_walker(header, {1, plan.last(),
                        "s->high - (s->low == 1U ? $_above_first_get(s->high) : $_above_rest_get((" +
                            types.index_type + ")(s->high - s->low + 1U)))"});
}

inline void add_threshold_walker(c_header& header, const search_shape& shape, const std::string& split) {
    add_walker(header, {1, uint64_t{shape.count} + 1, split, true, "probe",
                        shape.mirrored ? "passed" : "failed", shape.mirrored ? "failed" : "passed"});
    header.add_code(std::string("/* The ") + (shape.mirrored ? "highest" : "lowest") +
                    " level that passes; 0 if none does, or if the search is not done. */\n"
                    "static inline uint32_t $_level(const $_search *s) {\n    return " +
                    (shape.mirrored ? "$_done(s) ? s->low - 1U" : "$_done(s) && s->low <= $_LAST ? s->low") +
                    " : 0U;\n}\n\n");
}

template <class Layout, tree_plan Plan>
void describe_in_c(c_header& header, const Plan& plan, Layout /*layout*/) {
    const search_shape shape = plan.shape();
    const auto offset = [&plan](uint64_t node) { return plan.offset(static_cast<uint32_t>(node)); };
    const auto tree = run_on_heap(
        evaluation<decltype(std::cref(offset)), uint32_t, false>(std::cref(offset), 0, shape.count, 1),
        header.problem());
    if (header.problem() != error::none) {
        return;
    }
    header.add_code("#define $_FIRST " + c_constant(plan.first()) + "\n#define $_LAST " +
                    c_constant(plan.last()) + "\n\n");
    add_cost(header, plan.cost());
    header.add_cells("$_tree", tree.memory(), tree.work().stored(), false);
    const std::string split = "s->low + $_tree_cell(s->node)";
    if constexpr (Plan::is_threshold) {
        add_threshold_walker(header, shape, split);
    } else {
        add_walker(header, {plan.first(), plan.last(), split});
    }
}

} // namespace foregone::detail

// Puts a search plan into a C header, with the C twin of the plan cursor.
#pragma once

#include <foregone/io/c_table.hpp>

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
    header.add_code("typedef struct {\n    " + index + " low, high, node;\n} $_search;\n\n" +
                    "static inline $_search $_start(void) {\n    const $_search s = {" +
                    c_constant(walker.low) + ", " + c_constant(walker.high) + ", 0};\n    return s;\n}\n\n" +
                    "/* True once one candidate is left. */\n"
                    "static inline int $_done(const $_search *s) {\n    return s->low == s->high;\n}\n\n" +
                    "static inline " + index + " $_" + walker.try_name +
                    "(const $_search *s) {\n    return " + cast + "$_done(s) ? s->low : " + cast +
                    walker.split + "));\n}\n\n" +
                    "/* These two return 0, and change nothing, if the answer leaves no candidate or the "
                    "search is done. */\n");
    add_answer(walker.above_name, "tried == s->high",
               "    s->node = " + cast + "s->node + 1U + tried - s->low);\n    s->low = " + cast +
                   "tried + 1U);\n");
    add_answer(walker.below_name, walker.keeps_split ? "$_done(s)" : "tried == s->low",
               "    s->node = " + cast + "s->node + 1U);\n    s->high = " +
                   (walker.keeps_split ? "tried" : cast + "tried - 1U)") + ";\n");
}

template <class Layout, class Plan>
    requires requires(const Plan plan) { plan.above_first(); }
void describe_in_c(c_header& header, const Plan& plan, Layout /*layout*/) {
    header.add_code("/* The most that following this plan can cost. */\n#define $_COST " +
                    c_constant(plan.cost()) + "\n\n");
    const c_accessor types = add_table<pieces>(header, "$_above_first", plan.above_first());
    add_table<pieces>(header, "$_above_rest", plan.above_rest());
    add_walker(header, {1, plan.last(),
                        "s->high - (s->low == 1U ? $_above_first_get(s->high) : $_above_rest_get((" +
                            types.index_type + ")(s->high - s->low + 1U)))"});
}

} // namespace foregone::detail

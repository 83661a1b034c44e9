// Puts a search plan into a C header, with the C twin of the plan cursor.
#pragma once

#include <foregone/games/guess/plan.hpp>
#include <foregone/io/c/table.hpp>

namespace foregone::detail {

/// See `cursor`. `split` is the next try, and `kept` the highest candidate after an answer of below.
/// `$_start` has no initialiser, which AVR would keep in RAM.
inline constexpr const char* c_cursor = R"(
/* The most that following this plan can cost. */
#define $_COST @cost@

typedef struct { @index@ low, high, node; } $_search;

#ifdef __SDCC /* it cannot return a struct */
#define $_start() {@low@, @high@, 0}
#else
static inline $_search $_start(void) {
    $_search s;
    s.low = @low@; s.high = @high@; s.node = 0;
    return s;
}
#endif

/* True once one candidate is left. */
static inline int $_done(const $_search *s) { return s->low == s->high; }

static inline @index@ $_@try@(const $_search *s) {
    return (@index@)($_done(s) ? @when_done@ : (@index@)(@split@));
}

/* These two return 0, and change nothing, if the answer leaves no candidate or the search is done. */
static inline int $_@above@($_search *s) {
    const @index@ tried = $_@try@(s);
    if ($_done(s) || tried == s->high) return 0;
    s->node = (@index@)(s->node + 1U + tried - s->low);
    s->low = (@index@)(tried + 1U);
    return 1;
}

static inline int $_@below@($_search *s) {
    const @index@ tried = $_@try@(s);
    if ($_done(s) || @kept@ + 1U == s->low) return 0;
    s->node++;
    s->high = (@index@)(@kept@);
    return 1;
}
)";

/// Adds the cursor over `low` to `high`. The words are those of guessing, unless `fields` has others.
inline void add_cursor(c_header& header, uint64_t low, uint64_t high, c_fields fields) {
    fields.insert({{"low", low}, {"high", high}, {"index", c_index_type(high)}, {"when_done", "s->low"}});
    fields.insert({{"try", "guess"}, {"above", "higher"}, {"below", "lower"}, {"kept", "tried - 1U"}});
    header.add_code(fields, c_cursor);
}

template <class Layout, search_plan Plan>
    requires requires(const Plan plan) { plan.template above<true>(1U); }
void describe_in_c(c_header& header, const Plan& plan, Layout /*layout*/) {
    const uint32_t last = plan.last();
    const auto above_first = [&](uint32_t i) { return plan.template above<true>(i + 1); };
    const auto above_rest = [&](uint32_t i) { return plan.template above<false>(i + 1); };
    add_values<layout_or<Layout, pieces>>(header, "$_above_first", last, above_first, last, "n - 1U");
    add_values<layout_or<Layout, pieces>>(header, "$_above_rest", last, above_rest, last, "n - 1U");
    const std::string split = header.fill({{"n", c_index_type(last)}}, R"(s->high -
        (s->low == 1U ? $_above_first_get(s->high) : $_above_rest_get((@n@)(s->high - s->low + 1U))))");
    add_cursor(header, 1, last, {{"cost", plan.cost()}, {"split", split}});
}

template <class Layout, search_plan Plan>
    requires Plan::is_tree
void describe_in_c(c_header& header, const Plan& plan, Layout /*layout*/) {
    using index = typename Plan::index_type;
    const search_shape shape = plan.shape();
    const auto offset = [&plan](uint32_t node) { return plan.split({0, 0, static_cast<index>(node)}); };
    add_values<layout_or<Layout, packed>>(header, "$_tree", shape.count, offset);
    c_fields fields{{"first", plan.first()}, {"last", plan.last()}, {"cost", plan.cost()}};
    fields["split"] = "s->low + $_tree_get((" + c_index_type(shape.count - 1) + ")s->node)";
    header.add_code(fields, "\n#define $_FIRST @first@\n#define $_LAST @last@\n");
    if constexpr (!Plan::is_threshold) {
        return add_cursor(header, plan.first(), plan.last(), fields);
    }
    const bool down = shape.mirrored;
    fields.insert({{"try", "probe"}, {"when_done", "0U"}, {"kept", "tried"}});
    fields.insert({{"above", down ? "passed" : "failed"}, {"below", down ? "failed" : "passed"}});
    fields.insert({{"end", down ? "highest" : "lowest"}, {"level", down ? "s->low - 1U" : "s->low"}});
    add_cursor(header, 1, uint64_t{shape.count} + 1, fields);
    header.add_code(fields, R"(
/* The @end@ level that passes; 0 if none does, or if the search is not done. */
static inline uint32_t $_level(const $_search *s) { return $_done(s) && @level@ <= $_LAST ? @level@ : 0U; }
)");
}

} // namespace foregone::detail

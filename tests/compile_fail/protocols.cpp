// A hook that is misspelt, or that its traits do not announce, is an error and never a silent default.
// Each case misspells one name of a family, layout or proof that otherwise works.
#include <foregone/solve.hpp>

namespace fg = foregone;
using namespace fg::detail;

// clang-format off
#ifdef CASE_job_problem_misspelt // error | problem | ...
#define problem_hook problems
#endif

#ifdef CASE_job_problem_unannounced // error | can_fail | ...
#define can_fail samples_calls
#endif

#ifdef CASE_job_stored_misspelt // error | stored | ...
#define stored store
#endif

#ifdef CASE_job_next_call_misspelt // error | next_call | ...
#define next_call next_cal
#endif

#ifdef CASE_job_next_call_unannounced // error | runs_user_code | ...
#define runs_user_code page_shift
#endif

#ifdef CASE_job_trait_misspelt // error | can_fial | ...
#define can_fail can_fial
#endif

#ifdef CASE_layout_planner_misspelt // error | planner | ...
#define planner plan
#endif

#ifdef CASE_layout_builder_missing // error | builder | ...
#define SHAPE_WITHOUT_BUILDER
#endif

#ifdef CASE_reader_cost_misspelt // error | extra_cost | ...
#define extra_cost more_cost
#endif

#ifdef CASE_reader_cost_unannounced // error | cost_varies | ...
#define cost_varies cost
#endif

#ifdef CASE_reader_stretch_misspelt // error | same_until | ...
#define same_until same_till
#endif

#ifdef CASE_reader_stretch_unannounced // error | has_stretches | ...
#define UNANNOUNCED_STRETCHES
#endif

#ifdef CASE_proof_cells_misspelt // error | checker | ...
#define proof_cells cell_count
#endif

#ifdef CASE_proof_cells_unannounced // error | checker | ...
#define uses_memory takes_range
#endif

#ifdef CASE_proof_holds_misspelt // error | holds | ...
#define holds hold
#endif
// clang-format on

#ifndef problem_hook
#define problem_hook problem
#endif
#ifndef proof_cells
#define proof_cells cells
#endif

struct sevens {
    using value_type = uint32_t;

    static constexpr uint32_t first() { return 0; }
    static constexpr uint64_t largest(stage /*when*/) { return 9; }
    static constexpr fg::refusal problem() { return {}; }
};

struct sevens_job {
    using cell = uint32_t;
    static constexpr job_traits traits{.can_fail = true, .stores_values = true, .runs_user_code = true};

    uint32_t count;
    uint32_t next = 0;

    constexpr uint64_t cells() const { return count; }
    constexpr bool done() const { return next == count; }
    constexpr work_done progress() const { return {next, count}; }
    constexpr void advance(auto& memory, uint32_t /*budget*/) { memory.set(next++, 7); }
    constexpr fg::refusal problem_hook() const { return {}; }
    constexpr stored_values stored() const { return {0, count, 7, 7}; }
    constexpr user_call next_call(const auto& /*memory*/) const { return {next}; }
    constexpr uint32_t value(const auto& /*memory*/, uint64_t /*n*/) const { return 7; }
};

template <>
struct fg::detail::solvers<sevens> {
    static constexpr sevens_job table(sevens /*rules*/, uint32_t last) { return {last + 1}; }
};

struct doubled {};

template <>
struct fg::detail::reader<sevens, doubled> {
#ifdef UNANNOUNCED_STRETCHES
    static constexpr reader_traits traits{.cost_varies = true};
#else
    static constexpr reader_traits traits{.cost_varies = true, .has_stretches = true};
#endif

    static constexpr uint32_t read(sevens /*rules*/, const auto& solved, uint64_t n) { return 2 * solved(n); }
    static constexpr uint32_t extra_cost(sevens /*rules*/) { return 1; }
    static constexpr uint32_t same_until(const auto& /*solved*/, uint32_t n) { return n; }
};

template <fg::lookup_table Table>
struct fg::detail::proof<Table, sevens> : rules_proof<Table, sevens> {
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{.uses_memory = true};

    static constexpr uint64_t proof_cells() { return 1; }
    static constexpr uint32_t cost() { return 99; }
    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->agrees(this->first + step, 7, found);
    }
};

struct sevens_planner : sevens_job, in_one_pass {
    constexpr stored_values array(unsigned /*which*/) const { return stored(); }
#ifdef SHAPE_WITHOUT_BUILDER
    static constexpr int shape() { return 0; }
#endif
};

struct rebuilt {
    static constexpr layout_traits traits{.arrays = 1};

    static constexpr sevens_planner planner(const auto* /*memory*/, const stored_values& values,
                                            const layout_goal& /*goal*/) {
        return {{values.count}, {}};
    }

    template <class Number>
    static constexpr auto read(auto offset, const auto& /*shape*/, const auto& array) {
        return array.read(offset);
    }
};

static_assert(fg::verified(fg::table<sevens{}, 3>));
static_assert(fg::table<column_rules<sevens, doubled>{}, 3, rebuilt>[3] == 7);

// A layout turns values into arrays of equal-width cells, and reads a value back from them. It has:
//   array(job, which)              where that array's numbers lie in the job's memory
//   read<Number>(offset, cells...) the value, which Number holds; each array has size() and read(index)
// The job is the one that stored the values, unless the layout `builds`.
#pragma once

#include <foregone/layout/values.hpp>

namespace foregone {
namespace detail {

struct layout_traits {
    const char* name = "custom";
    unsigned arrays = 1;
    bool builds = false;       ///< it has `builder(&memory, values)`, a job that works its arrays out
    bool whole_bytes = false;  ///< cells of 8, 16, 32 or 64 bits keep shifts out of a search loop
    bool endless = false;      ///< it is given a preperiod and one period, and reads every 64-bit offset
    bool reads_groups = false; ///< it may be given values that are `grouped`, which saves a pass
    bool native = false;       ///< it is an array of the values themselves, of any type, and has no cells
    uint64_t tolerance = 0;    ///< how far a value that is read may be from the one that was given
    uint32_t read_cost = 400;  ///< the statements of one read
    bool plans = false;        ///< it is sized before it is built: see planned_layout.hpp
    bool chooses = false;      ///< it stands for whichever of its `candidates` takes the fewest bytes
    bool monotonic = false;    ///< the values must only rise or only fall, and are read back so
    unsigned reads_after_search = 0; ///< if a lookup searches the first array: the cells that it then reads
};

} // namespace detail

template <class Layout>
concept table_layout = detail::same_as<decltype(Layout::traits), const detail::layout_traits> &&
                       (Layout::traits.builds ||
                        !requires(detail::flat_memory<uint64_t> memory) { Layout::builder(&memory, {}); });

} // namespace foregone

// What people call a total or a mean.
#pragma once

#include <cstdint>
#include <string_view>

namespace cli {

enum class summary : std::uint8_t { none, total, mean };

struct summary_name {
    summary kind = summary::none;
    bool is_whole_text = false; ///< "Total:", but not "Total cost"
};

summary_name summary_named_by(std::string_view text);

} // namespace cli

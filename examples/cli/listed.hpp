// Numbers as a list in a sentence.
#pragma once

#include <string>

namespace cli {

template <class Numbers>
std::string listed(const Numbers& numbers) {
    std::string list;
    for (const auto number : numbers) {
        list += (list.empty() ? "" : ", ") + std::to_string(number);
    }
    return list;
}

} // namespace cli

#include "failure.hpp"

#include <algorithm>

namespace cli {
namespace {

status status_of(fg::error cause) {
    switch (cause) {
    case fg::error::write_failed:
        return status::system_error;
    case fg::error::past_limit:
    case fg::error::out_of_memory:
    case fg::error::overflow:
    case fg::error::move_too_large:
    case fg::error::too_many_moves:
    case fg::error::no_period:
    case fg::error::no_plan:
    case fg::error::too_much_to_compile:
    case fg::error::too_much_work:
    case fg::error::too_many_ranges:
        return status::limit;
    default:
        return status::bad_input;
    }
}

} // namespace

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::replace_if(line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, '?');
    return line;
}

std::string quoted(std::string_view text) {
    constexpr std::size_t longest = 80;
    std::size_t end = std::min(text.size(), longest);
    // Not in the middle of a UTF-8 letter.
    while (end != 0 && end != text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return '\'' + on_one_line(text.substr(0, end)) + (text.size() > longest ? "...'" : "'");
}

void require(fg::error cause) {
    if (cause != fg::error::none) {
        throw failure(status_of(cause), fg::message(cause));
    }
}

void require(const fg::refusal& problem, std::string_view subject) {
    if (!problem.refused()) {
        return;
    }
    const std::string limit = std::to_string(problem.limit);
    std::string text(subject);
    if (problem.cause == fg::error::below_first) {
        text += " must be at least " + limit + ", not " + std::to_string(problem.number);
    } else if (problem.cause == fg::error::past_limit) {
        text += " is too large: the limit is " + limit;
    } else {
        text += std::string(": ") + fg::message(problem.cause) + (problem.limit != 0 ? " of " + limit : "");
    }
    throw failure(status_of(problem.cause), text);
}

} // namespace cli

// The solution of a game or puzzle as CSV or JSON: a record for each stored position, written one at a time.
#pragma once

#include <foregone/io/escape.hpp>
#include <foregone/io/position_names.hpp>

#include <ostream>
#include <vector>

namespace foregone {
namespace detail {

struct record_field {
    enum class kind : uint8_t { missing, literal, text };

    const char* key;
    kind form;
    std::string value;

    static record_field number(const char* key, int64_t value, bool present = true) {
        return {key, present ? kind::literal : kind::missing, std::to_string(value)};
    }
};

/// A position is always text: a key may have more digits than JSON's readers keep.
template <class Solution, class Game = typename Solution::game_type>
std::vector<record_field> record_in(const Solution& solved, uint32_t slot, const auto& name) {
    using rules = numbered<Game>;
    using kind = record_field::kind;
    const auto at = rules::numbering::decode(store_of(solved).template read<game_column::position>(slot));
    std::vector<record_field> record{{"position", kind::text, name_of<Game>(at, name)}};
    if constexpr (rules::chance) {
        record.push_back({"win_chance", kind::literal, chance_text(solved, at)});
    } else if constexpr (rules::puzzle) {
        const result<uint32_t> distance = solved.distance(at);
        record.push_back(record_field::number("distance", distance.value_or(0), distance.has_value()));
    } else {
        record.push_back({"outcome", kind::text, message(solved.outcome(at))});
        record.push_back(record_field::number("remoteness", solved.remoteness(at)));
    }
    if constexpr (rules::scored) {
        record.push_back(record_field::number("margin", solved.margin(at)));
    }
    const result<uint32_t> best = solved.best_label(at);
    if constexpr (!rules::chance) {
        record.push_back({"best_move", best.has_value() ? kind::text : kind::missing,
                          best.has_value() ? name_of<Game>(solved.best_move(at).value(), name) : ""});
    }
    record.push_back(record_field::number("label", best.value_or(0), best.has_value()));
    return record;
}

/// Writes `line(is_first, record)` for each record, and then `end`.
template <class Solution, class Name>
error write_records(std::ostream& out, const Solution& solved, const Name& name, const auto& line,
                    const char* end) {
    if (!names_all<Name>(store_of(solved).game())) {
        return error::narrow_parameter;
    }
    for (uint32_t slot = 0; slot != solved.size() && out; ++slot) {
        out << line(slot == 0, record_in(solved, slot, name));
    }
    return (out << end).flush() ? error::none : error::write_failed;
}

} // namespace detail

/// A header row, then a row for each stored position. `name(position)` gives the text for a position.
template <detail::game_solution Solution,
          detail::position_namer<typename Solution::game_type> Name = detail::by_number>
[[nodiscard]] error write_csv(std::ostream& out, const Solution& solved, const Name& name = {}) {
    using kind = detail::record_field::kind;
    const auto line = [](bool first, const std::vector<detail::record_field>& record) {
        std::string header;
        std::string row;
        for (const detail::record_field& each : record) {
            const char end = &each == &record.back() ? '\n' : ',';
            header.append(each.key) += end;
            row.append(each.form == kind::missing ? "" : csv_cell(each.value, each.form == kind::literal)) +=
                end;
        }
        return first ? header + row : row;
    };
    return detail::write_records(out, solved, name, line, "");
}

/// An array with one object for each stored position.
template <detail::game_solution Solution,
          detail::position_namer<typename Solution::game_type> Name = detail::by_number>
[[nodiscard]] error write_json(std::ostream& out, const Solution& solved, const Name& name = {}) {
    using kind = detail::record_field::kind;
    const auto line = [](bool first, const std::vector<detail::record_field>& record) {
        std::string object = first ? "[\n{" : ",\n{";
        for (const detail::record_field& each : record) {
            object += json_string(each.key) + ": ";
            object += each.form == kind::missing ? "null"
                      : each.form == kind::text  ? json_string(each.value)
                                                 : each.value;
            object += &each == &record.back() ? "}" : ", ";
        }
        return object;
    };
    return detail::write_records(out, solved, name, line, "\n]\n");
}

} // namespace foregone

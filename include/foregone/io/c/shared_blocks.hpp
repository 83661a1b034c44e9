// The C twin of the lookup in layout/shared_blocks.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/shared_blocks.hpp>

namespace foregone::detail {

template <>
struct c_text<shared_blocks> {
    static constexpr const char* arrays[] = {"_value", "_first", "_second", "_third"};
    static constexpr const char* reader = R"(
/* Each array but the last gives the number of a block in the next. */
static inline @type@ @name@_cell(@index@ i) {
    @index@ item = i >> @top@;@steps@
    return @name@_value_cell(item);
}
)";

    static void describe(const block_shape& shape, c_fields& fields) {
        std::string steps;
        for (unsigned which = shape.cuts; which != 0; --which) {
            const unsigned below = which == 1 ? 0 : shape.cut[which - 2];
            const std::string length = c_constant(uint64_t{1} << (shape.cut[which - 1] - below));
            steps += "\n    item = (" + fields["index"] + ")(" + fields["name"] + arrays[which];
            steps += "_cell(item) * " + length;
            steps += " + (i >> " + c_constant(below) + ") % ";
            steps += length + ");";
            fields[std::string("type") + arrays[which]] = fields["index"];
        }
        fields.insert({{"top", shape.top}, {"steps", steps}, {"type_value", fields["type"]}});
    }
};

} // namespace foregone::detail

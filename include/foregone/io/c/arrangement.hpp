// The C twins of layout/mirror.hpp and layout/arrangement.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/arrangement.hpp>

namespace foregone::detail {

/// The statements that turn `i` into its distance. If the mirror inverts, they set `flag` in the upper part.
inline std::string c_reflect(const mirror& glass, const std::string& flag, const std::string& index,
                             const std::string& in_row = "") {
    c_header text({});
    const c_fields fields{{"flag", flag},
                          {"index", index},
                          {"in_row", in_row},
                          {"centre", glass.centre},
                          {"upper", glass.centre + (glass.centre_is_lower ? 1 : 0)},
                          {"below", glass.centre - glass.between}};
    return text.fill(fields, glass.inverts ? "\n    const int @flag@ = i >= @upper@@in_row@;" : "") +
           text.fill(fields, glass.centre != 0
                                 ? "\n    i = (@index@)(i >= @upper@ ? i - @centre@ : @below@ - i);"
                                 : "");
}

/// The statement that puts `level` right.
inline std::string c_reflected(const mirror& glass, const std::string& flag, const std::string& work) {
    return glass.inverts
               ? "\n    if (" + flag + ") level = (" + work + ')' + c_signed(glass.sum) + " - level;"
               : "";
}

/// Adds `<name>_arranged`, from `@read@`, which gives the stored value at `place`. It takes the table's
/// `slot`, and for a grid also the `row` and the place `i` along it.
inline void add_arrangement(c_header& header, c_fields fields, const arrangement& order) {
    std::string &folding = fields["folding"], &unfolding = fields["unfolding"];
    for (unsigned fold = 0; fold != order.folds; ++fold) {
        const std::string flag = "upper_" + std::to_string(fold),
                          upright = c_constant(order.upright_rows[fold]);
        folding += c_reflect(order.mirrors[fold], flag, fields["index"],
                             order.upright_rows[fold] == 0 ? "" : " && (" + upright + " >> row & 1U) == 0");
        unfolding.insert(0, c_reflected(order.mirrors[fold], flag, fields["type"]));
    }
    const bool in_thirds = order.lengths[0] == 3 && order.count <= arrangement::most_thirds;
    fields.insert({{"room", order.room}, {"series", order.lengths[0]}});
    header.add_code(fields, "\n/* The values are stored " + std::string(order.name()) + R"(. */
static inline @value@ @name@_arranged(@parameters@) {)");
    header.add_code(fields, order.is_grid     ? "\n    (void)slot;"
                            : order.rank == 1 ? "\n    const @index@ row = 0;\n    @index@ i = slot;"
                            : in_thirds       ? "\n    @index@ i = (@index@)((uint32_t)slot * 43691UL >> 17);"
                                              : "\n    @index@ i = slot / @series@;");
    header.add_code(
        fields, order.rank != 1 && !order.is_grid ? "\n    const @index@ row = slot - i * @series@;" : "");
    header.add_code(fields, R"(@folding@
    const @index@ place = row * @room@ + i;
    @type@ level = (@type@)@read@;@unfolding@
    return (@value@)level;
}
)");
}

} // namespace foregone::detail

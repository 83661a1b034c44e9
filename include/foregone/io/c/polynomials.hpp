// The C twin of the lookup in layout/polynomials.hpp.
#pragma once

#include <foregone/io/c/values.hpp>
#include <foregone/store/polynomial_store.hpp>

namespace foregone::detail {

inline constexpr const char* c_even_segment = R"(
    const unsigned segment = (unsigned)(@segment@);
    const @work@ x = (uint32_t)((uint32_t)i << @lift@) >> @drop@;)";

inline constexpr const char* c_uneven_segment = R"(
    unsigned segment = 0, end = @segments@;
    while (end - segment > 1U) {
        const unsigned middle = (segment + end) / 2U;
        if (@name@_start_cell(middle) <= i) segment = middle;
        else end = middle;
    }
    const @work@ x = (uint32_t)((i - @start@) << @lift@) >> @drop@;)";

inline constexpr const char* c_polynomial = R"(
    const @work@ bend = @bend@ + (@work@)((@signed@)(@twist@ * x) >> @bits@);@height@
    @work@ level = @scaled@;)";

/// Adds the reader of columns that are in the header already.
inline c_reader add_polynomial_reader(c_header& header, const std::string& name,
                                      const polynomial_shape& shape,
                                      const std::vector<std::string>& columns) {
    const std::string work = shape.wide ? "uint64_t" : "uint32_t", sign = work.substr(1);
    const unsigned bits = value_bits(
        {0, 0, static_cast<uint64_t>(shape.most), static_cast<uint64_t>(shape.least), shape.least < 0});
    c_fields fields{{"name", name},
                    {"work", work},
                    {"signed", sign},
                    {"index", c_arithmetic_type(shape.span)},
                    {"value", c_unsigned_type(bits).substr(shape.least < 0 ? 1 : 0)},
                    {"segments", shape.segments},
                    {"bits", shape.bits},
                    {"drop", 32 - shape.bits}};
    for (size_t which = 0; which != columns.size(); ++which) {
        const column_format format = shape.formats[which];
        fields["column"] = columns[which];
        fields["as_stored"] = c_unsigned_type(format.bits).substr(format.has_sign ? 1 : 0);
        fields[columns[which]] = header.fill(fields, "(@work@)(@as_stored@)@name@_@column@_cell(segment)");
    }
    const auto add = [&](bool wanted, const std::string& text, const c_fields& more = {}) {
        c_fields all = more;
        all.insert(fields.begin(), fields.end());
        header.add_code(all, wanted ? text : "");
    };
    add(true, "\n/* A polynomial for each segment of the inputs. >> must keep a number's sign. */\n"
              "static inline @value@ @name@_cell(@index@ i) {");
    const char* const end = "\n    if (i == @at@) return @exact@;";
    add(shape.mends_first, end, {{"at", uint64_t{0}}, {"exact", c_signed(shape.first)}});
    add(shape.mends_last, end, {{"at", shape.span}, {"exact", c_signed(shape.last)}});
    for (const auto& [flag, glass] : {std::pair{"outer", shape.outer}, {"inner", shape.inner}}) {
        header.add_code(c_reflect(glass, flag, fields["index"]));
    }
    add(shape.even, c_even_segment,
        {{"segment", shape.segments == 1 ? "0" : "i >> " + c_constant(shape.shift)},
         {"lift", 32 - shape.shift}});
    add(!shape.even, c_uneven_segment);
    const std::string sum = '(' + fields["base"] + " + height)",
                      shift = std::to_string(larger(shape.fraction, -shape.fraction));
    add(true, c_polynomial,
        {{"height", c_curve_height(work, fields["rise"], "bend", shape.bits, shape.split)},
         {"scaled", shape.fraction < 0 ? sum + " << " + shift
                                       : '(' + work + ")((" + sign + ')' + sum + " >> " + shift + ')'}});
    for (const auto& [flag, glass] : {std::pair{"inner", shape.inner}, {"outer", shape.outer}}) {
        header.add_code(c_reflected(glass, flag, work));
    }
    add(shape.clamps_below, "\n    if ((@signed@)level < @least@) return @least@;",
        {{"least", c_signed(shape.least)}});
    add(shape.clamps_above, "\n    if ((@signed@)level > @most@) return @most@;",
        {{"most", c_signed(shape.most)}});
    add(true, "\n    return (@value@)level;\n}\n");
    return {name + "_cell", fields["index"], fields["value"]};
}

template <class Table, class Fit = typename Table::fitted_by>
c_reader add_own_reader(c_header& header, const std::string& name, const Table& /*table*/) {
    const std::vector<std::string> columns{"base", "rise", "bend", "twist", "start", "lift"};
    auto column = columns.begin();
    flash_polynomials<Fit>::each_column(
        [&](auto cells) { add_cells(header, name + "_stored_" + *column++, cells); });
    return add_polynomial_reader(header, name + "_stored", flash_polynomials<Fit>::shape, columns);
}

} // namespace foregone::detail

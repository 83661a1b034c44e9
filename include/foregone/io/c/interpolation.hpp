// The C twin of the lookups in store/points/reading.hpp, over the same numbers.
#pragma once

#include <foregone/io/c/table.hpp>
#include <foregone/table/points/interpolation.hpp>

#include <charconv>

namespace foregone::detail {

inline constexpr const char* c_float_cell = R"(
static inline @cell@ @column@_cell(unsigned i) {
    union { @bits@ bits; @cell@ value; } both;
    both.bits = @column@_bits_cell(i);
    return both.value;
}
)";

// Each of these finds the segment that holds an offset, and leaves how far along it that is.
inline constexpr const char* c_search_place = R"(
static inline unsigned $_segment_of_@n@(@offset@ *along) {
    unsigned low = 0, high = @segments@;
    while (high - low > 1U) {
        const unsigned middle = (low + high) / 2U;
        if (@start@(middle) <= *along) low = middle;
        else high = middle;
    }
    *along -= @start@(low);
    return low;
}
)";

inline constexpr const char* c_shifted_place = R"(
static inline unsigned $_segment_of_@n@(@offset@ *along) {
    unsigned low = (unsigned)(*along >> @inverse_shift@);
    if (low == @segments@) --low;
    *along -= (@offset@)low * @step@;
    return low;
}
)";

inline constexpr const char* c_even_place = R"(
static inline unsigned $_segment_of_@n@(@offset@ *along) {
    const unsigned low = (unsigned)((@scaled@)*along * @inverse@ >> @inverse_shift@);
    *along -= (@offset@)low * @step@;
    if (*along <= @step@) return low;
    *along -= @step@;
    return low + 1U;
}
)";

// And these leave that as a fraction of the segment.
inline constexpr const char* c_fraction = R"(
static inline @signed@ $_fraction_of_@n@(@offset@ along, unsigned *segment) {
    const unsigned low = *segment = $_segment_of_@n@(&along);
    (void)low;
    return (@signed@)((@scaled@)@reciprocal@ * along >> @dropped@);
}
)";

inline constexpr const char* c_wide_fraction = R"(
static inline int64_t $_fraction_of_@n@(@offset@ along, unsigned *segment) {
    const unsigned low = *segment = $_segment_of_@n@(&along);
    const uint64_t reciprocal = @reciprocal@, rough = reciprocal * along;
    const uint64_t left = ((uint64_t)1 << 63) - reciprocal * @gap@;
    (void)low;
    return (int64_t)((rough + (left * (rough >> 31) >> 32)) >> @dropped@);
}
)";

inline constexpr const char* c_real_fraction = R"(
static inline @real@ $_fraction_of_@n@(@offset@ along, unsigned *segment) {
    const unsigned low = *segment = $_segment_of_@n@(&along);
    (void)low;
    return along >= @gap@ ? 1 : (@real@)along * @reciprocal@;
}
)";

inline constexpr const char* c_level_change = R"(
static inline @signed@ $_change(unsigned from, unsigned to) {
    return (@signed@)((@work@)$_stored_level_cell(to) - (@work@)$_stored_level_cell(from));
}
)";

inline constexpr const char* c_curve_reader = R"(
static inline @value@ $_inside(@parameters@) {
    @offset@ along = @first@;
    const unsigned low = $_segment_of_n(&along);
    const @signed@ change = (@signed@)((@work@)@slope@ * (@work@)along + @half@) >> @shift@;
    return (@value@)((@work@)$_stored_level_cell(low) + (@work@)change);
}
)";

inline constexpr const char* c_share = R"(
static inline @signed@ $_share(@signed@ change, @signed@ fraction, unsigned shift) {
    return change * fraction >> shift;
}
)";

inline constexpr const char* c_wide_share = R"(
static inline int64_t $_share(int64_t change, int64_t fraction, unsigned shift) {
    return (change * (fraction >> 24) + (change * (fraction & 16777215L) >> 24)) >> (shift - 24U);
}
)";

inline constexpr const char* c_map_reader = R"(
static inline @value@ $_inside(@parameters@) {
    unsigned row, column;
    const @signed@ down = $_fraction_of_i(@first@, &row), across = $_fraction_of_j(@second@, &column);
    const unsigned corner = row * @row_length@ + column, below = corner + @row_length@;
    const @signed@ upper = $_share($_change(corner, corner + 1U), across, @fraction_bits@ - @guard_bits@);
    const @signed@ lower = $_share($_change(below, below + 1U), across, @fraction_bits@ - @guard_bits@) +
                           $_change(corner, below) * (1 << @guard_bits@);
    const @signed@ guarded = upper + $_share(lower - upper, down, @fraction_bits@) + (1 << (@guard_bits@ - 1U));
    return (@value@)((@work@)$_stored_level_cell(corner) + (@work@)(guarded >> @guard_bits@));
}
)";

inline constexpr const char* c_real_reader = R"(
static inline @real@ $_blended(@real@ from, @real@ to, @real@ fraction) {
    const @real@ value = from + (to - from) * fraction;
    return fraction >= 1 || (from < to ? value > to : value < to) ? to : value;
}

static inline @value@ $_inside(@parameters@) {
    unsigned row, column = 0;
    const @real@ down = $_fraction_of_@first_name@(@first@, &row)@across@;
    const unsigned corner = row * @row_length@ + column, below = corner + @row_length@;
    const @real@ value = $_blended(@upper@,
                                   @lower@, down);
    return (@value@)(@result@);
}
)";

inline std::string c_cell_type(const column_form& column) {
    return column.is_float ? (column.bits == 32 ? "float" : "double")
                           : c_unsigned_type(column.bits).substr(column.is_signed ? 1 : 0);
}

/// Adds `<name>_cell(i)`.
template <unsigned Column>
void add_point_column(c_header& header, const std::string& name, const auto& data) {
    const column_form column = data.form.columns[Column];
    std::vector<uint64_t> words(column.count + 1);
    for (uint32_t i = 0; i != column.count; ++i) {
        const auto cell = data.template read<Column>(i);
        const uint64_t bits = FOREGONE_DETAIL_BIT_CAST(unsigned_with<8 * sizeof(cell)>, cell);
        words[i * column.bits / 64] |= (bits & low_bits(column.bits)) << i * column.bits % 64;
    }
    if (column.count != 0) {
        const c_fields fields{
            {"column", name}, {"cell", c_cell_type(column)}, {"bits", c_unsigned_type(column.bits)}};
        add_cells(header, column.is_float ? name + "_bits" : name,
                  packed_words{words.data(), {column.count, column.bits}},
                  fields.at(column.is_float ? "bits" : "cell"));
        header.add_code(fields, column.is_float ? c_float_cell : "");
    }
}

/// As `add_axis` does for a range. A NaN fails both comparisons.
template <class Bounds, floating Real>
std::string add_axis(c_header& header, c_index& index, const std::string& name,
                     real_range<Bounds, Real> /*axis*/, const std::string& offset) {
    const auto constant = [](Real end) {
        char digits[32];
        char* const stop =
            std::to_chars(digits, digits + sizeof(digits), end, std::chars_format::scientific).ptr;
        return '(' + std::string(digits, stop) + (same_as<Real, float> ? "F)" : ")");
    };
    c_fields fields{{"n", name}, {"first", constant(Bounds::low)}, {"last", constant(Bounds::high)}};
    fields["type"] = same_as<Real, float> ? "float" : "double";
    fields["suffix"] = name == "n" ? "" : name == "i" ? "_I" : "_J";
    header.add_code(fields, "\n#define $_FIRST@suffix@ @first@\n#define $_LAST@suffix@ @last@\n");
    index.names += name + ", ";
    index.parameters += header.fill(fields, "@type@ @n@, ");
    index.any_parameters += header.fill(fields, "@type@ @n@, ");
    index.any_arguments += header.fill(fields, "(@type@)(@n@), ");
    index.arguments += name + ", ";
    index.clamped += header.fill(fields, "@n@ > @first@ ? @n@ < @last@ ? @n@ : @last@ : @first@, ");
    index.inside += header.fill(fields, " && @n@ >= @first@ && @n@ <= @last@");
    return '(' + offset + ')' + name;
}

/// Adds an axis's columns and functions. Returns its offset, whose type is left in `fields`.
template <unsigned Axis, class Data>
std::string add_point_axis(c_header& header, c_index& index, c_fields& fields, const Data& data) {
    const axis_form axis = data.form.axes[Axis];
    const std::string name = Data::lists::rank == 1 ? "n" : Axis == 0 ? "i" : "j";
    const std::string start = "$_stored_start_" + name, factor = "$_stored_factor_" + name;
    const std::string type =
        unlisted<decltype(data.template axis<Axis>())> ? fields["real"] : c_arithmetic_type(axis.span);
    const std::string offset =
        add_axis(header, index, name, data.template axis<Axis>(), fields["offset"] = type);
    add_point_column<start_column<Axis>>(header, start, data);
    add_point_column<factor_column<Axis>>(header, factor, data);
    c_fields own{{"n", name},
                 {"segments", axis.count - 1},
                 {"step", '(' + type + ')' + c_constant(axis.step)},
                 {"inverse", axis.inverse},
                 {"inverse_shift", axis.inverse_shift},
                 {"dropped", axis.shift - data.form.fraction_bits},
                 {"start", '(' + type + ')' + start + "_cell"},
                 {"reciprocal", factor + (axis.step != 0 ? "_cell(0)" : "_cell(low)")}};
    own.insert(fields.begin(), fields.end());
    own["gap"] = header.fill(own, axis.step != 0 ? "@step@" : "(@start@(low + 1U) - @start@(low))");
    header.add_code(own, axis.step == 0      ? c_search_place
                         : axis.inverse == 1 ? c_shifted_place
                                             : c_even_place);
    header.add_code(own, Data::lists::has_floats  ? c_real_fraction
                         : Data::lists::rank == 1 ? ""
                         : data.form.is_wide      ? c_wide_fraction
                                                  : c_fraction);
    return offset;
}

template <class Data>
void add_real_reader(c_header& header, c_fields& fields) {
    constexpr bool is_map = Data::lists::rank == 2, of_floats = floating<typename Data::value_type>;
    const auto level = [&](const std::string& place) {
        return '(' + fields["real"] + (of_floats ? ")$_stored_level_cell(" : ")$_change(corner, ") + place +
               ')';
    };
    const auto in_row = [&](const std::string& place) {
        return is_map ? "$_blended(" + level(place) + ", " + level(place + " + 1U") + ", across)"
                      : level(place);
    };
    fields.insert(
        {{"upper", in_row("corner")}, {"lower", in_row("below")}, {"first_name", is_map ? "i" : "n"}});
    fields["across"] = header.fill(fields, is_map ? ", across = $_fraction_of_j(@second@, &column)" : "");
    fields["result"] =
        header.fill(fields, of_floats ? "value"
                                      : "(@work@)$_stored_level_cell(corner) + "
                                        "(@work@)(@signed@)(value + (@real@)(value < 0 ? -0.5F : 0.5F))");
    header.add_code(fields, c_real_reader);
}

/// In any other layout, it is a table of every input.
template <class Domain, class Data>
void describe_in_c(c_header& header, const basic_table<Domain, interpolation<Data>>& table,
                   own_layout /*layout*/) {
    const Data& data = table.stored_points();
    const interpolation_form form = data.form;
    const bool has_slopes = form.columns[factor_column<0>].count != 0;
    // The sum of a level and its change must hold the level.
    c_fields fields =
        c_line_fields(larger(form.work_bits, form.columns[level_column].bits), form.axes[0].shift);
    fields.insert({{"name", "$"},
                   {"get", "$_inside"},
                   {"value", c_cell_type(form.columns[level_column])},
                   {"real", form.real_bits == 32 ? "float" : "double"},
                   {"scaled", c_unsigned_type(form.scaled_bits)},
                   {"row_length", form.axes[1].count},
                   {"fraction_bits", form.fraction_bits},
                   {"guard_bits", form.guard_bits},
                   {"slope", has_slopes ? "$_stored_factor_n_cell(low)" : "$_change(low, low + 1U)"}});
    header.add_code(c_any_integer);
    header.add_code(Data::lists::has_floats && form.real_bits == 64 ? c_double_guard : "");
    add_point_column<level_column>(header, "$_stored_level", data);
    header.add_code(fields, floating<typename Data::value_type> ||
                                    (!Data::lists::has_floats && Data::lists::rank == 1 && has_slopes)
                                ? ""
                                : c_level_change);
    c_index index;
    fields["first"] = add_point_axis<0>(header, index, fields, data);
    if constexpr (Data::lists::rank == 2) {
        fields["second"] = add_point_axis<1>(header, index, fields, data);
    }
    const auto list = [](const std::string& items) { return items.substr(0, items.size() - 2); };
    fields.insert({{"names", list(index.names)},
                   {"parameters", list(index.parameters)},
                   {"any_parameters", list(index.any_parameters)},
                   {"any_arguments", list(index.any_arguments)},
                   {"arguments", list(index.arguments)},
                   {"clamped", list(index.clamped)},
                   {"inside", index.inside.substr(4)}});
    if constexpr (Data::lists::has_floats) {
        add_real_reader<Data>(header, fields);
    } else if constexpr (Data::lists::rank == 1) {
        header.add_code(fields, c_curve_reader);
    } else {
        header.add_code(fields, form.is_wide ? c_wide_share : c_share);
        header.add_code(fields, c_map_reader);
    }
    header.add_code(fields, c_checked_reader);
    header.add_code(fields, c_clamped_reader);
    header.add_code(fields, "#define $_get(@names@) $_clamped(@names@)\n");
}

} // namespace foregone::detail

// Text in flash: the letters of each distinct string, end to end, and where each starts.
#pragma once

#include <foregone/engine/distinct_words.hpp>
#include <foregone/store/compiled_store.hpp>

namespace foregone::detail {

/// Strings of one length need no starts. Shifts would cost a lookup more than they save, up to 16 bits.
constexpr stored_values starts_for(const word_census& census) {
    return census.shortest >= census.longest ? stored_values::constant(0)
                                             : stored_values{.count = census.distinct + 1,
                                                             .highest = census.letters,
                                                             .whole_bytes = census.letters <= UINT16_MAX};
}

/// The job that writes the starts of `words(0)` and those after it, and then their letters.
template <class Words>
class pooling {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.stores_values = true};

    constexpr pooling(const Words& words, const word_census& counted) : words_(words), census_(counted) {}

    constexpr uint64_t cells() const { return uint64_t{census_.distinct} + census_.letters + 2; }
    constexpr bool done() const { return next_ == census_.distinct; }
    constexpr work_done progress() const { return {next_, census_.distinct}; }
    constexpr word_census census() const { return census_; }
    constexpr stored_values array(unsigned /*only*/) const { return starts_for(census_); }
    constexpr stored_values stored() const {
        return {census_.distinct + 1, larger<uint32_t>(census_.letters, 1), UINT8_MAX};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            const auto [letters, size] = as_word(words_(next_));
            for (size_t copied = 0; copied != size;) {
                const uint32_t at = census_.distinct + 1 + written_;
                uint32_t* const out = memory.write(at);
                const auto room =
                    static_cast<size_t>(smaller(memory.room(at), static_cast<uint32_t>(size - copied)));
                for (size_t i = 0; i != room; out[i] = static_cast<uint8_t>(letters[copied + i]), ++i) {
                }
                copied += room;
                written_ += static_cast<uint32_t>(room);
            }
            memory.set(++next_, written_);
            spend(budget, cost_of_word(size));
        }
    }

private:
    Words words_;
    word_census census_;
    uint32_t next_ = 0;
    uint32_t written_ = 0;
};

/// Reads what a task of `pooling` left.
template <class Task>
struct text_pool {
    using letters = native_data<Task, char>;
    using starts = flash_cells<Task, 0>;

    static constexpr auto shortest = static_cast<size_t>(result_of<Task, &job_of<Task>::census>.shortest);
    static constexpr auto longest = static_cast<size_t>(result_of<Task, &job_of<Task>::census>.longest);
    static constexpr uint32_t bytes = letters::bytes + starts::bytes;

    FOREGONE_DETAIL_INLINE static constexpr text word_at(integer auto number) {
        const auto at = static_cast<size_t>(number);
        const auto start = static_cast<size_t>(starts::width == 0 ? at * longest : starts::read(at));
        const auto size = static_cast<size_t>(starts::width == 0 ? longest : starts::read(at + 1) - start);
        return text(word<text_pointer>{stored_letters(letters::image.items) + start, size});
    }
};

/// The values that `Task` left. If any is repeated, each slot has the number of its string.
template <class Task>
struct text_data {
    struct given {
        constexpr text operator()(uint32_t slot) const { return finished<Task>::state.memory[slot]; }
    };

    struct numbering : distinct_words<given> {
        constexpr stored_values array(unsigned /*only*/) const {
            return {0, array_of<Task>.count, this->census().distinct - 1};
        }
    };

    struct survey {
        using after = Task;
        static constexpr numbering job() { return {{{}, array_of<Task>.count, false}}; }
    };

    struct numbered {
        constexpr text operator()(uint32_t number) const {
            return finished<survey>::state.work.word_numbered(finished<survey>::state.memory, number);
        }
    };

    struct pooled {
        using after = survey;
        static constexpr pooling<numbered> job() {
            return {{}, result_of<survey, &distinct_words<given>::census>};
        }
    };

    using strings = flash_cells<survey, 0>;

    static constexpr bool has_repeats = strings::values.highest + 1 != strings::count;
    static constexpr uint32_t bytes = text_pool<pooled>::bytes + (has_repeats ? strings::bytes : 0);
    static constexpr const char* layout_name = "text";
    static constexpr uint64_t max_error = 0;

    static constexpr void weigh(flash_tally& flash) {
        flash.add(prices::text), flash.add(prices::word_starts, text_pool<pooled>::starts::width != 0);
        if constexpr (has_repeats) {
            strings::weigh(flash);
        }
    }

    static constexpr text read(integer auto slot) {
        if constexpr (has_repeats) {
            return text_pool<pooled>::word_at(strings::read(slot));
        } else {
            return text_pool<pooled>::word_at(slot);
        }
    }
};

template <class Task, class Layout>
struct storage<Task, Layout, text> {
    using type = text_data<Task>;
    using parts = type_list<type>;
    using entry_type = text;
    static constexpr uint32_t read_cost = 400;

    static constexpr auto is_sound() { return layout_holds<text, Layout>(); }
};

template <>
struct holding_of<const char*> {
    using type = text;
};

} // namespace foregone::detail

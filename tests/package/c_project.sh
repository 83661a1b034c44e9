# Sourced: a project in C alone that gets its tables from foregone_add_c_header.

# write_c_project FOLDER. Configure it with SOURCE, foregone's source folder, or with an installed package in reach.
# Its program ends with 0 if the headers are right for the gain that the build is told to EXPECT.
write_c_project() {
    mkdir -p "$1/settings"
    cat >"$1/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.21)
project(firmware C)
if(SOURCE)
  add_subdirectory(${SOURCE} foregone)
else()
  find_package(foregone REQUIRED)
endif()
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if(CXX IN_LIST languages)
  message(FATAL_ERROR "foregone asked for the target's C++ compiler")
endif()

add_executable(firmware main.c)
target_include_directories(firmware PRIVATE settings)
target_compile_definitions(firmware PRIVATE OFFSET=${OFFSET} "UNIT=\"m V\"" $<$<COMPILE_LANGUAGE:C>:ONLY_C>)
set_source_files_properties(main.c PROPERTIES COMPILE_DEFINITIONS EXPECT=${EXPECT})
target_compile_options(firmware PRIVATE -Wall -Wextra -Werror)
target_link_libraries(firmware PRIVATE ${BOARD})

foregone_add_c_header(firmware FROM tables.hpp TABLE product::squares)
if(EVERY_KIND)
  foregone_add_c_header(firmware FROM play.hpp TABLE "fg::guess::plan<LARGEST>" NAME plan LAYOUT pieces OPTIONS -DLARGEST=10)
  foregone_add_c_header(firmware FROM play.hpp TABLE fg::strategy<stones> NAME player)
  target_compile_options(firmware PRIVATE -DEVERY_KIND)
endif()
END
    echo '#define GAIN 1' >"$1/settings/gain.h"
    echo '#error "a C library for the target reached the host compiler"' >"$1/settings/wchar.h"
    cat >"$1/tables.hpp" <<'END'
#include "gain.h"
#include <foregone/tables.hpp>
static_assert(sizeof UNIT == 4);
namespace product {
constexpr auto squares = foregone::tabulate(foregone::range<-9, 9>, [](int n) { return GAIN * n * n + OFFSET; });
static_assert(squares[9] < 1000, "too much gain");
}
END
    cat >"$1/play.hpp" <<'END'
#include <foregone/foregone.hpp>
#include <foregone/game.hpp>
namespace fg = foregone;
struct stones {
    using position = uint8_t;
    static constexpr position start = 40;
    static constexpr void moves(position from, auto&& visit) {
        for (int taken = 1; taken <= 3 && taken <= from; ++taken) visit(from - taken, fg::label(taken));
    }
};
END
    cat >"$1/main.c" <<'END'
#include "squares.h"
#ifdef EVERY_KIND
#include "plan.h"
#include "player.h"
#endif

int main(void) {
    for (volatile int n = -9; n <= 9; ++n) {
        if (squares_get(n) != EXPECT * n * n + OFFSET) return 1;
    }
#ifdef EVERY_KIND
    plan_search search = plan_start();
    if (plan_COST != 16 || plan_guess(&search) != 7) return 2;
    for (volatile unsigned heap = 1; heap < 40; ++heap) {
        if (heap % 4 != 0 && player_best_label(heap) != (int32_t)(heap % 4)) return 3;
    }
#endif
    return 0;
}
END
}

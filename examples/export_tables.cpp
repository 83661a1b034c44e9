// Writes every table of a catalogue as C, one header after another, to standard output.
#include "firmware/tables.hpp"

#include <foregone/io.hpp>

#include <iostream>
#include <string>

int main() {
    int status = 0;
    product::tables.for_each([&](std::string_view name, auto table) {
        const foregone::error cause =
            foregone::write_c(std::cout, table, {std::string(name), "export_tables"});
        if (cause != foregone::error::none) {
            std::cerr << name << ": " << foregone::message(cause) << '\n';
            status = 1;
        }
    });
    return status;
}

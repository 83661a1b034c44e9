# cmake -DHEADER=FILE -DVERSION=X.Y.Z -DOUTPUT=FILE -P arduino_library.cmake: zips the single header as a library
# that the Arduino IDE can add. Paths are absolute.
cmake_minimum_required(VERSION 3.21)

set(staged "${OUTPUT}.files")
file(REMOVE_RECURSE "${staged}")
file(COPY "${HEADER}" DESTINATION "${staged}/foregone/src")
file(WRITE "${staged}/foregone/library.properties" "name=foregone
version=${VERSION}
author=The foregone project
maintainer=The foregone project
sentence=Tables that the compiler computes, checks and leaves in flash.
paragraph=Needs a core that compiles C++20. For AVR and ESP8266 boards, export a C header instead.
category=Data Processing
url=
architectures=*
includes=foregone.hpp
")
file(WRITE "${staged}/foregone/examples/FirstTable/FirstTable.ino" [[
// The compiler fills this table, checks it and leaves it in flash.
#include <foregone.hpp>

namespace fg = foregone;

constexpr auto fahrenheit = fg::tabulate(fg::range<-40, 125>, [](int c) { return c * 9 / 5 + 32; });
static_assert(fahrenheit[100] == 212 && fg::verified(fahrenheit, fg::increasing));

int celsius = 0;

void setup() {
    Serial.begin(9600);
}

void loop() {
    Serial.println(fahrenheit[celsius]);
    celsius = (celsius + 25) % 125;
    delay(1000);
}
]])
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${OUTPUT}" --format=zip foregone
  WORKING_DIRECTORY "${staged}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${staged}")

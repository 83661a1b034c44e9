"""The library for Conan 2: `conan create .`. Boost.Hana is the user's to supply."""
import os
import re

from conan import ConanFile
from conan.tools.files import load


class Foregone(ConanFile):
    name = "foregone"
    description = "Tables that the compiler computes, checks and leaves in flash"
    topics = ("constexpr", "lookup-table", "embedded", "header-only")
    package_type = "header-library"
    exports_sources = "CMakeLists.txt", "include/*"

    def set_version(self):
        project = load(self, os.path.join(self.recipe_folder, "CMakeLists.txt"))
        self.version = re.search(r"project\(foregone VERSION (\S+)", project).group(1)

    def package(self):
        self.run("cmake -S . -B build -DBUILD_TESTING=OFF -DFOREGONE_BUILD_COMMAND=OFF -DFOREGONE_BUILD_EXAMPLES=OFF",
                 cwd=self.source_folder)
        self.run(f'cmake --install build --prefix "{self.package_folder}"', cwd=self.source_folder)

    def package_info(self):
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        # CMake users get the installed package's own files, and with them foregone_add_c_header.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = [os.path.join("share", "cmake", "foregone")]

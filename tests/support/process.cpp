#include "process.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace test {

scratch_folder::scratch_folder() : path_(std::filesystem::temp_directory_path() / "foregone-test-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch folder");
    }
    std::filesystem::create_directory(path_ + "/work");
}

scratch_folder::~scratch_folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

finished_run scratch_folder::run(const std::string& script, const std::string& input) const {
    write("../script", "PATH=\"" FOREGONE_TEST_BINARY_DIR "/bin:$PATH\"\nSOURCE=\"" FOREGONE_TEST_SOURCE_DIR
                       "\"\n" +
                           script);
    write("../in", input);
    const std::string command =
        "cd '" + path_ + "/work' && timeout 120 bash ../script <../in >../out 2>../err";
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

void scratch_folder::write(const std::string& name, const std::string& content) const {
    std::ofstream(path_ + "/work/" + name, std::ios::binary) << content;
}

std::string scratch_folder::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(path_ + "/work/" + name, std::ios::binary).rdbuf();
    return content.str();
}

finished_run command(const std::string& arguments, const std::string& input) {
    return scratch_folder().run("foregone " + arguments, input);
}

std::vector<std::string> data_files(const std::string& folder, const std::string& start) {
    std::vector<std::string> paths;
    for (const auto& file :
         std::filesystem::directory_iterator(FOREGONE_TEST_SOURCE_DIR "/tests/data/" + folder)) {
        if (file.path().filename().string().starts_with(start)) {
            paths.push_back('"' + file.path().string() + '"');
        }
    }
    if (paths.empty()) {
        throw std::runtime_error("no file in tests/data/" + folder + " starts with " + start);
    }
    return paths;
}

std::string run_c(const std::string& source) {
    const std::string strict = " -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Werror main.c";
    const scratch_folder folder;
    folder.write("main.c", source);
    const finished_run ran =
        folder.run("g++ -x c++ -std=c++11 -fsyntax-only" + strict + " && gcc -std=c99" + strict +
                   " -fsanitize=address,undefined -fno-sanitize-recover=all && ./a.out");
    if (ran.status != 0) {
        throw std::runtime_error("the C program gave status " + std::to_string(ran.status) + ": " + ran.err);
    }
    return ran.out;
}

} // namespace test

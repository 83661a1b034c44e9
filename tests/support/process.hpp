// Runs shell commands in a scratch folder, with the built foregone command on the path.
#pragma once

#include <string>
#include <vector>

namespace test {

struct finished_run {
    int status;
    std::string out;
    std::string err;
};

/// The folder is removed with the object. $SOURCE is the project's root.
class scratch_folder {
public:
    scratch_folder();
    scratch_folder(const scratch_folder&) = delete;
    scratch_folder& operator=(const scratch_folder&) = delete;
    ~scratch_folder();

    [[nodiscard]] finished_run run(const std::string& script, const std::string& input = "") const;
    void write(const std::string& name, const std::string& content) const;
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::string path_;
};

/// Runs `foregone <arguments>`.
finished_run command(const std::string& arguments, const std::string& input = "");

/// The paths, quoted for the shell, of the files in tests/data/FOLDER whose names start so. Throws if none
/// does.
std::vector<std::string> data_files(const std::string& folder, const std::string& start);

/// Compiles a program as C99 and as C++11 with strict warnings, and runs it under sanitizers. Gives what it
/// printed, or throws with the reason.
std::string run_c(const std::string& source);

inline bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

} // namespace test

// A regular file's next content, kept beside it until it is whole.
#pragma once

#include "descriptor.hpp"

#include <filesystem>
#include <string>

namespace cli {

/// Failures throw std::system_error.
class staged_file {
public:
    staged_file() = default;
    staged_file(const staged_file&) = delete;
    staged_file& operator=(const staged_file&) = delete;
    ~staged_file();

    /// `target` is not a link, and need not exist.
    void begin(const std::filesystem::path& target);

    [[nodiscard]] const descriptor& content() const { return content_; }

    /// Gives the target this content. It keeps its mode, its owner and its other names.
    void commit();

private:
    void overwrite_target();

    std::filesystem::path target_;
    std::string temporary_;
    descriptor content_;
    bool renaming_keeps_all_ = true;
};

} // namespace cli

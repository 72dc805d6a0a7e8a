#pragma once

#include "base/array_2d.hpp"

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace test {

using namespace sandglyph;

using Image = detail::Array2D<Colour>;
using Words = std::vector<std::string>;

/// A new, empty folder that is removed with the object.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }
    /// Lists every file below the folder, as sorted relative paths.
    [[nodiscard]] Words files() const;

private:
    std::filesystem::path path_;
};

struct Outcome {
    int status = 0;  ///< 128 and up for a signal
    std::string output;
    std::string errors;
};

/// A running program, which is killed with the object.
class Process {
public:
    explicit Process(Words command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] bool running();
    Outcome wait();

private:
    void reap(int flags);

    Folder streams_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

[[nodiscard]] Words player_command(Words arguments);
Outcome run_player(Words arguments);

[[nodiscard]] Words operator+(Words first, const Words& second);
[[nodiscard]] std::string read_text(const std::string& file);
[[nodiscard]] Image read_png(const std::string& file);

}  // namespace test

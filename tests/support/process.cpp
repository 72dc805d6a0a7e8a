#include "support/process.hpp"

#include <fcntl.h>
#include <png.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace test {

namespace fs = std::filesystem;

Folder::Folder() {
    std::string name = fs::temp_directory_path() / "sandglyph-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error{"no temporary folder"};
    path_ = name;
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Words Folder::files() const {
    Words found;
    for (const auto& entry : fs::recursive_directory_iterator{path_}) {
        if (!entry.is_directory()) found.push_back(entry.path().lexically_relative(path_));
    }
    std::ranges::sort(found);
    return found;
}

Process::Process(Words command) {
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "output").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "errors").c_str(), O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&id_, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error{"cannot start " + command.front()};
}

Process::~Process() {
    if (running()) ::kill(id_, SIGKILL);
    reap(0);
}

void Process::reap(int flags) {
    int status = 0;
    if (status_ || ::waitpid(id_, &status, flags) != id_) return;
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

Outcome Process::wait() {
    reap(0);
    return {status_.value(), read_text(streams_ / "output"), read_text(streams_ / "errors")};
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Words player_command(Words arguments) {
    arguments.insert(arguments.begin(), PLAYER);
    return arguments;
}

Outcome run_player(Words arguments) {
    return Process{player_command(std::move(arguments))}.wait();
}

std::string read_text(const std::string& file) {
    std::ostringstream text;
    text << std::ifstream{file, std::ios::binary}.rdbuf();
    return text.str();
}

Image read_png(const std::string& file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_file(&png, file.c_str()) == 0) throw std::runtime_error{file + " is no PNG"};
    png.format = PNG_FORMAT_RGBA;
    Image image{{0, 0, static_cast<int>(png.width), static_cast<int>(png.height)}};
    if (png_image_finish_read(&png, nullptr, image.values().data(), 0, nullptr) == 0)
        throw std::runtime_error{file + " is damaged"};
    return image;
}

}  // namespace test

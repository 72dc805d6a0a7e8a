#include "platform/child_process.hpp"

#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <system_error>

// POSIX leaves it to the program to declare this.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace sandglyph::player {
namespace {

constexpr int poll_milliseconds = 20;

std::array<int, 2> open_pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category()};
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

}  // namespace

struct ChildProcess::State {
    File input;
    File output;
    File messages;
    std::string printed;  ///< what has been read from `messages`
    pid_t id = 0;         ///< 0 once the child has ended
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : state_{std::make_unique<State>()} {
    // A child that another thread started meanwhile would inherit a pipe that is not yet marked to close.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    const auto [their_input, our_input] = open_pipe();
    const File read_end{::fdopen(their_input, "r")};
    state_->input.reset(::fdopen(our_input, "w"));
    const auto [our_output, their_output] = open_pipe();
    const File output_end{::fdopen(their_output, "w")};
    state_->output.reset(::fdopen(our_output, "r"));
    const auto [our_messages, their_messages] = open_pipe();
    const File write_end{::fdopen(their_messages, "w")};
    state_->messages.reset(::fdopen(our_messages, "r"));
    // Messages wait in the pipe, which a full disk cannot spoil. Those that do not fit are lost, and block nothing.
    for (const int end : {our_input, our_messages, their_messages}) ::fcntl(end, F_SETFL, O_NONBLOCK);

    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    // This keeps frames off glibc's heap. There, among a palette's small entries, they would make ffmpeg's memory grow
    // with the film's length.
    std::string setting = "MALLOC_MMAP_THRESHOLD_=65536";
    std::vector<char*> environment{setting.data()};
    for (char** entry = environ; *entry != nullptr; ++entry) environment.push_back(*entry);
    environment.push_back(nullptr);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, their_input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, their_output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, their_messages, STDERR_FILENO);
    // The child gets a process group of its own, so that it does not take a Ctrl-C at the terminal for the end of its
    // work.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int cause =
        ::posix_spawnp(&state_->id, arguments.front(), &streams, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (cause != 0) throw std::system_error{cause, std::generic_category()};
}

ChildProcess::~ChildProcess() {
    if (state_->id == 0) return;
    ::kill(-state_->id, SIGKILL);
    ::waitpid(state_->id, nullptr, 0);
}

bool ChildProcess::write(std::span<const std::byte> bytes, const PollCallback& on_poll) const {
    pollfd input{::fileno(state_->input.get()), POLLOUT, 0};
    while (!bytes.empty()) {
        if (::poll(&input, 1, poll_milliseconds) <= 0) on_poll();
        const ssize_t written = ::write(input.fd, bytes.data(), bytes.size());
        if (written < 0 && errno != EAGAIN && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

bool ChildProcess::read(std::span<std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t taken = ::read(::fileno(state_->output.get()), bytes.data(), bytes.size());
        if (taken == 0 || (taken < 0 && errno != EINTR)) return false;
        if (taken > 0) bytes = bytes.subspan(static_cast<std::size_t>(taken));
    }
    return true;
}

std::optional<std::string> ChildProcess::finish(const PollCallback& on_poll) {
    state_->input.reset();
    int status = 0;
    while (::waitpid(state_->id, &status, WNOHANG) == 0) {
        on_poll();
        ::poll(nullptr, 0, poll_milliseconds);
    }
    state_->id = 0;
    if (WIFSIGNALED(status)) return ::strsignal(WTERMSIG(status));
    if (WEXITSTATUS(status) == 0) return std::nullopt;
    const std::string text = messages();
    return text.empty() ? "exit status " + std::to_string(WEXITSTATUS(status)) : text;
}

std::string ChildProcess::messages() const {
    std::array<char, 2048> block{};
    while (state_->printed.size() < max_messages) {
        const ssize_t length = ::read(::fileno(state_->messages.get()), block.data(), block.size());
        if (length <= 0) break;
        state_->printed.append(block.data(), static_cast<std::size_t>(length));
    }
    return state_->printed;
}

std::string how_to_install_ffmpeg() {
    return "Install it";
}

}  // namespace sandglyph::player

#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sandglyph::player {

/// Another program that reads from this one, or writes to it. It is started with no shell, and killed with the object.
class ChildProcess {
public:
    /// This callback is called every so often during a wait, and may throw to end the wait.
    using PollCallback = std::function<void()>;

    static constexpr std::size_t max_messages = 65536;

    /// The command starts with the program's bare name. Throws std::system_error if the child cannot be started.
    explicit ChildProcess(const std::vector<std::string>& command);
    ~ChildProcess();

    /// Writes to the child's standard input. Returns false if the child has stopped reading.
    [[nodiscard]] bool write(std::span<const std::byte> bytes, const PollCallback& on_poll) const;
    /// Waits for as many bytes from the child's standard output. Returns false if that has ended.
    [[nodiscard]] bool read(std::span<std::byte> bytes) const;
    /// Closes the child's input and waits for its end. If the child has failed, returns what it printed, or else how it
    /// ended.
    [[nodiscard]] std::optional<std::string> finish(const PollCallback& on_poll);
    /// Returns what the child has printed so far, up to about `max_messages` bytes.
    [[nodiscard]] std::string messages() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Returns the start of a sentence that tells the user how to get ffmpeg on this system.
[[nodiscard]] std::string how_to_install_ffmpeg();

}  // namespace sandglyph::player

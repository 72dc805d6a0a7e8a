#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sandglyph::player {

/// Another program that reads from this one. It is started with no shell, and killed with the object.
class ChildProcess {
public:
    /// Is called every so often during a wait, and may throw to end it.
    using PollCallback = std::function<void()>;

    /// `setting` is a NAME=VALUE for its environment. Throws std::system_error if it cannot be started.
    ChildProcess(std::vector<std::string> command, std::string setting);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Returns false if it has stopped reading.
    [[nodiscard]] bool write(std::span<const std::byte> bytes, const PollCallback& on_poll) const;
    /// Ends its input and waits for it. If it has failed, returns what it printed, or else how it ended.
    [[nodiscard]] std::optional<std::string> finish(const PollCallback& on_poll);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph::player

#pragma once

#include "app/base/task.hpp"
#include "export/destination.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <memory>

namespace sandglyph::player {

/// One export, on a thread of its own. It is stopped with the object, and then leaves no file.
class ExportTask {
public:
    using MakeFrames =
        std::function<std::unique_ptr<app::FrameSource>(const Destination&, const Warn&, const app::PollCallback&)>;

    struct Outcome {
        std::string message;
        bool clean = false;  ///< whether the export worked, with no warning
    };

    ExportTask(const std::filesystem::path& file, Settings::Film request, MakeFrames make_frames);
    ~ExportTask() { stop(); }

    void stop() { stopping_ = true; }
    [[nodiscard]] double done() const { return done_; }
    [[nodiscard]] std::string caption() const;
    /// Returns the outcome once, when the export has ended.
    [[nodiscard]] std::optional<Outcome> poll();

private:
    Outcome run(const std::filesystem::path& file, const Settings::Film& request, const MakeFrames& make_frames);

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<bool> stopping_ = false;
    std::atomic<double> done_ = 0;
    std::future<Outcome> outcome_;  ///< is destroyed first, since its thread uses the members above
};

}  // namespace sandglyph::player

#include "export/export_task.hpp"

#include "app/base/task.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::player {

ExportTask::ExportTask(const std::filesystem::path& file, Settings::Film request, MakeFrames make_frames)
    : outcome_{
          std::async(std::launch::async, &ExportTask::run, this, file, std::move(request), std::move(make_frames))} {}

ExportTask::Outcome ExportTask::run(const std::filesystem::path& file, const Settings::Film& request,
                                    const MakeFrames& make_frames) {
    try {
        std::string warnings;
        const auto warn = [&](const std::string& warning) { warnings += "\n" + warning; };
        const Destination destination{file.string(), warn};
        const auto stop_if_asked = [this] {
            if (stopping_) throw Error{"The export was stopped, and nothing was written"};
        };
        destination.write(*make_frames(destination, warn, stop_if_asked), request, [&](double done) {
            stop_if_asked();
            done_ = done;
        });
        return {"Wrote '" + file.string() + "'" + warnings, warnings.empty()};
    } catch (const std::exception& error) {
        return {error.what()};
    }
}

std::string ExportTask::caption() const {
    return app::progress_caption(done_, std::chrono::steady_clock::now() - start_);
}

std::optional<ExportTask::Outcome> ExportTask::poll() {
    return app::is_ready(outcome_) ? std::optional{outcome_.get()} : std::nullopt;
}

}  // namespace sandglyph::player

#include "export/word_job.hpp"

#include "import/backdrop_file.hpp"

namespace sandglyph::player {

std::vector<std::filesystem::path> input_files(const WordJob& job) {
    std::vector<std::filesystem::path> files = job.text_files;
    files.push_back(job.settings_file);
    for (Settings settings : {job.settings, job.before_flags.value_or(Settings{})})
        change_paths(settings, [&](const std::string& path) { return files.emplace_back(path).string(); });
    return files;
}

std::unique_ptr<app::WordFrames> frames_of(const WordJob& job, FrameDefaults defaults, const Warn& warn,
                                           const app::PollCallback& on_poll) {
    ShowHost host = backdrop_host();
    host.on_poll = on_poll;
    // A clock's film starts on a whole second.
    host.now = [start = std::chrono::floor<std::chrono::seconds>(host.now())] { return start; };
    return std::make_unique<app::WordFrames>(job.settings, job.settings.film.size.value_or(defaults.size),
                                             job.settings.film.fps.value_or(defaults.fps), host, warn);
}

}  // namespace sandglyph::player
